import * as tf from '@tensorflow/tfjs-core';
import { mean } from 'd3-array';
import { asRow } from '@/lib/linalg/grid';
import { toGrid, toTensor, withTensors } from '@/lib/tensorflow/tensors';
import { Engine, type Study } from '../engine';
import type { Rows } from '../forward/pass';
import { type HeadIndex, headSpan, widthOf } from '../heads';
import type { Job } from '../job';
import { checkFinite } from '../problem';
import type { Provenance, Token } from '../provenance';
import { blockModules } from '../weights/layout';
import { headAttention, releaseProjected } from './headAttention';
import { largest } from './logits';
import { positionIn } from './position';

/** What one head adds, at one token, to the logit of each word, above what it adds to the average word. */
export interface Attribution
  extends Provenance, Record<'favoured' | 'opposed', (Token & { logit: number })[]> {}

const WORDS = { favoured: 6, opposed: 4 };

/** Direct logit attribution of one head, at the token `query`, or by default at the last. */
export async function attribution(
  request: Study & HeadIndex & { query?: number },
  engine: Engine,
  job: Job,
): Promise<Attribution> {
  const { layer, head } = request;
  const { provenance, runner, sentence } = await engine.prepareOne(request, undefined, job);
  const { model } = runner;
  const query = positionIn(sentence.tokens, request.query);
  const stream = await runner.finalStream(sentence, query, job);
  const projected = await runner.projected(sentence, layer, job);
  const concatenated = new Float32Array(widthOf(model.config, 'q'));
  concatenated.set(
    headAttention(projected, model.config, head, query).output.data,
    headSpan(model.config, 'q', head).start,
  );
  releaseProjected(projected);

  const direct = withTensors(() => {
    const { name, bias } = blockModules(model.config, layer).output;
    // W_O's bias belongs to no head.
    const added = tf.sub<Rows>(
      model.linear(toTensor(asRow(concatenated)), name),
      bias ? model.vector(`${name}.bias`) : 0,
    );
    return toGrid(engine.model.architecture.directLogits(added, toTensor(stream), model)).data;
  });
  checkFinite([direct]);
  // Softmax ignores what is added to every word alike.
  const average = mean(direct) ?? 0;
  const ends = (sign: number, count: number): Attribution['favoured'] =>
    largest(
      direct.map((logit) => sign * logit),
      count,
    ).map((id) => ({ ...engine.model.tokenizer.tokenOf(id), logit: direct[id] - average }));
  return { ...provenance, favoured: ends(1, WORDS.favoured), opposed: ends(-1, WORDS.opposed) };
}
