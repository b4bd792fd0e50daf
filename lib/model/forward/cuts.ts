// A cut is the one edit that is no change of a matrix: it takes what an earlier head wrote out of the input of one map.
import * as tf from '@tensorflow/tfjs-core';
import { ROLES } from '@/lib/attention/head';
import { range } from '@/lib/linalg/matrix';
import { splitColumns, takeColumns } from '@/lib/tensorflow/tensors';
import { type Cut, type Edit, headsOf } from '../edits';
import { byRole, fusedSpan, headSpan, widthOf } from '../heads';
import { blockModules } from '../weights/layout';
import { standardised, withoutBias, writtenBy } from './parts';
import type { Activations, Hooks, ModelWeights, Rows } from './pass';

type Results = Activations['qkv'];
export type LayerCut = { layer: number; edit: Edit & Cut };

export function cutsIn(edits: readonly { layer: number; edit: Edit }[]): LayerCut[] {
  return edits.flatMap(({ layer, edit }) => (edit.kind === 'cut' ? { layer, edit } : []));
}

/** A pass can neither start nor stop at such a layer, because both ends of a cut have to be in one pass. */
export function isWithinCut(layer: number, cuts: readonly LayerCut[]): boolean {
  return cuts.some((cut) => cut.edit.from.layer < layer && layer <= cut.layer);
}

/** `edited` gives what a layer's other edits make of results that hold no bias. */
export function cuttingHooks(
  cuts: readonly LayerCut[],
  model: ModelWeights,
  edited: (results: Results, layer: number) => Results,
): Hooks {
  const { config } = model;
  const written = new Map<LayerCut, Rows>();
  let stream: Rows;

  /** The three maps are linear, so they can be applied to one term of their input. */
  function resultsOf(part: Rows, layer: number): Results {
    const { norm, qkv } = blockModules(config, layer);
    const x = tf.mul<Rows>(standardised(part, stream, model), model.vector(`${norm.name}.weight`));
    const maps = qkv.map((module) => withoutBias(x, module, model));
    const results = byRole((role) =>
      config.isFused ? takeColumns(maps[0], fusedSpan(config, role)) : maps[ROLES.indexOf(role)],
    );
    return edited({ x, ...results }, layer);
  }

  function withCut(results: Results, cut: LayerCut): Results {
    const { role } = cut.edit;
    const part = written.get(cut);
    if (!part) throw new Error('A pass started between the two heads of a cut.');
    const spans = headsOf(cut.edit, config).map((head) => headSpan(config, role, head));
    const isCut = range(widthOf(config, role)).map((column) =>
      Number(spans.some(({ start, length }) => column >= start && column < start + length)),
    );
    const removed = tf.mul(resultsOf(part, cut.layer)[role], isCut);
    part.dispose();
    return { ...results, [role]: tf.sub(results[role], removed) };
  }

  return {
    stream: (rows) => void (stream = rows),
    qkv: (results, layer) => cuts.filter((cut) => cut.layer === layer).reduce(withCut, results),
    heads(all, layer) {
      for (const cut of cuts.filter(({ edit }) => edit.from.layer === layer)) {
        const { head } = cut.edit.from;
        const sums = splitColumns(tf.reshape(all, [1, -1]), all.size / config.heads)[head];
        const { output } = blockModules(config, layer);
        // Kept, because every other tensor of a block is freed when the block ends.
        written.set(cut, tf.keep(writtenBy(head, tf.reshape(sums, [-1, config.headWidth]), output, model)));
      }
    },
  };
}
