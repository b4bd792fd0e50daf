// How strongly a head's three maps read what each earlier head writes, from the weights alone (Elhage et al., 2021).
import * as tf from '@tensorflow/tfjs-core';
import { ROLES, type Role } from '@/lib/attention/head';
import { type Grid, sliceColumns, sliceRows } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { release } from '@/lib/site/release';
import { toTensor, withTensors } from '@/lib/tensorflow/tensors';
import type { Engine, Study } from '../engine';
import type { Rows } from '../forward/pass';
import { type HeadIndex, byRole, fusedSpan, headSpan } from '../heads';
import { type Job, pause } from '../job';
import type { Provenance } from '../provenance';
import { blockModules } from '../weights/layout';

export interface Composition extends Provenance {
  /** ‖OV M‖ / (‖OV‖ ‖M‖) in Frobenius norms, for each map of the head: by earlier layer, and then by head. */
  scores: Record<Role, number[][]>;
}

type Maps = (map: Role | 'o', head: number) => Rows;

/** Of a tall matrix A, this is Aᵀ A: only 64 × 64, yet it gives the norm of any product with A. */
const gram = (tall: Rows): Rows => tf.matMul(tf.transpose(tall), tall);
const traceOfProduct = (a: Rows, b: Rows): number => tf.sum(tf.mul(a, b)).arraySync() as number;

/** Of the unedited model. Any texts are ignored. */
export async function composition(
  { layer, head, precision = 'exact' }: Omit<Study, 'edits'> & HeadIndex,
  engine: Engine,
  job: Job,
): Promise<Composition> {
  // Whole blocks are loaded only for a sentence that has a token.
  const study = { texts: ['.'], layer, head, precision };
  const isLast = layer === engine.info.config.layers - 1;
  const { provenance, runner } = await engine.prepare(study, isLast ? undefined : layer + 1, job);
  const { config } = runner.model;

  /** Each map of a head as a tall matrix, so W_O is transposed. */
  function withMaps<T>(at: number, compute: (maps: Maps) => T): T {
    const wo = engine.parameters.matrix(blockModules(config, at).output.name, precision);
    const fused = engine.parameters.fusedMaps(at, precision);
    const taken = (grid: Grid): Rows => {
      const tensor = toTensor(grid);
      release(grid.data);
      return tensor;
    };
    const result = withTensors(() =>
      compute((map, of) => {
        if (map !== 'o') return taken(sliceColumns(fused, fusedSpan(config, map, of)));
        const { start, length } = headSpan(config, 'q', of);
        return tf.transpose(toTensor(sliceRows(wo, start, start + length)));
      }),
    );
    for (const { data } of [wo, fused]) release(data);
    return result;
  }

  // Each M is A Bᵀ, where A is the map that reads the stream.
  const later = withMaps(layer, (maps) =>
    byRole((role) => {
      const [reads, other] = [maps(role, head), maps(({ q: 'k', k: 'q', v: 'o' } as const)[role], head)];
      const otherGram = tf.keep(gram(other));
      return { reads: tf.keep(reads), otherGram, squaredNorm: traceOfProduct(gram(reads), otherGram) };
    }),
  );
  const scores = byRole((): number[][] => []);
  try {
    for (const earlier of range(layer)) {
      const row = withMaps(earlier, (maps) =>
        range(config.heads).map((of) =>
          withTensors(() => {
            const [valueGram, writes] = [gram(maps('v', of)), tf.transpose(maps('o', of))];
            const squaredNorm = traceOfProduct(valueGram, tf.matMul(writes, tf.transpose(writes)));
            return byRole((role) => {
              const meeting = tf.matMul<Rows>(writes, later[role].reads);
              const [left, right] = [
                tf.matMul<Rows>(valueGram, meeting),
                tf.matMul<Rows>(meeting, later[role].otherGram),
              ];
              return Math.sqrt(traceOfProduct(left, right) / (squaredNorm * later[role].squaredNorm));
            });
          }),
        ),
      );
      for (const role of ROLES) scores[role].push(row.map((each) => each[role]));
      job.onProgress?.({ phase: 'compute', done: earlier + 1, total: layer });
      await pause(job);
    }
  } finally {
    tf.dispose(ROLES.flatMap((role) => [later[role].reads, later[role].otherGram]));
  }
  return { ...provenance, scores };
}
