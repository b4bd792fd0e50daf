import { rowOf } from '@/lib/linalg/grid';
import { type Matrix, type Vector, subtract } from '@/lib/linalg/matrix';
import { toGrid, withTensors } from '@/lib/tensorflow/tensors';
import type { Engine, Study } from '../engine';
import { type Rows, hookOf } from '../forward/pass';
import type { Job } from '../job';
import type { Provenance, Token } from '../provenance';
import { largest, probabilitiesOf } from './logits';

/** The last token's way through the whole model. Of each vector it keeps the first `shown` entries. */
export interface Stages extends Provenance {
  tokens: Token[];
  /** The residual stream before each block and after the last, and what each block's two parts add to it. */
  vectors: Record<'stream' | 'attention' | 'mlp', Matrix>;
  /** With a probability for each of the temperatures that were asked for. */
  candidates: (Token & { logit: number; probabilities: Vector })[];
}

const CANDIDATES = 5;

export async function stages(
  request: Omit<Study, 'edits'> & { shown: number; temperatures: Vector },
  engine: Engine,
  job: Job,
): Promise<Stages> {
  const { provenance, runner, sentence } = await engine.prepareOne(request, undefined, job);
  const lastRow = (rows: Rows): Float32Array => rowOf(toGrid(rows), sentence.ids.length - 1);
  const stream: Vector[] = [];
  const mlp: Vector[] = [];
  const into = (list: Vector[]) => (rows: Rows) => {
    list.push([...lastRow(rows).subarray(0, request.shown)]);
  };
  const hook = hookOf({ stream: into(stream), mlp: into(mlp) });
  const logits = withTensors(() =>
    lastRow(engine.model.architecture.forward(sentence.ids, runner.model, { hook })),
  );

  const attention = mlp.map((added, layer) => subtract(subtract(stream[layer + 1], stream[layer]), added));
  const distributions = request.temperatures.map((temperature) =>
    probabilitiesOf(logits.map((logit) => logit / temperature)),
  );
  const candidates = largest(logits, CANDIDATES).map((id) => ({
    ...engine.model.tokenizer.tokenOf(id),
    logit: logits[id],
    probabilities: distributions.map((distribution) => distribution[id]),
  }));
  return { ...provenance, tokens: sentence.tokens, vectors: { stream, attention, mlp }, candidates };
}
