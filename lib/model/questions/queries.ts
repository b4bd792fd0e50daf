import { type Grid, gridOf, rowOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { Engine, type Study } from '../engine';
import type { Job } from '../job';
import type { Provenance } from '../provenance';
import { releaseProjected } from './headAttention';
import { positionIn } from './position';

/** One token's query at every layer up to `layer`, a row for each. By default it is the last token. */
export async function queries(
  request: Study & { layer: number; position?: number },
  engine: Engine,
  job: Job,
): Promise<Provenance & { queries: Grid }> {
  const { provenance, runner, sentence } = await engine.prepareOne(request, request.layer, job);
  const position = positionIn(sentence.tokens, request.position);
  const rows: Float32Array[] = [];
  // From the top, so that one pass fills the cache for every layer.
  for (const layer of range(request.layer + 1).reverse()) {
    const projected = await runner.projected(sentence, layer, job);
    rows[layer] = rowOf(projected.q, position).slice();
    releaseProjected(projected);
  }
  return { ...provenance, queries: gridOf(rows) };
}
