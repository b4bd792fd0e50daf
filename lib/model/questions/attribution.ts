import * as tf from '@tensorflow/tfjs-core';
import { toGrid, toTensor, withTensors } from '@/lib/tensorflow/tensors';
import { Engine, type Study } from '../engine';
import { standardised, writtenBy } from '../forward/parts';
import type { HeadIndex } from '../heads';
import type { Job } from '../job';
import { checkFinite } from '../problem';
import type { Provenance, Token } from '../provenance';
import { MODULES, blockModules } from '../weights/layout';
import { headAttention, releaseProjected } from './headAttention';
import { largest, meanOf } from './logits';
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
  const { config } = model;
  const stream = await runner.streamAfter(config.layers - 1, sentence, query, job);
  const projected = await runner.projected(sentence, layer, job);
  const { output } = headAttention(projected, config, head, query);
  releaseProjected(projected);

  const direct = withTensors(() => {
    const written = writtenBy(head, toTensor(output), blockModules(config, layer).output, model);
    const scale = model.vector(`${MODULES[config.architecture].finalNorm}.weight`);
    return toGrid(model.unembed(tf.mul(standardised(written, toTensor(stream), model), scale))).data;
  });
  checkFinite([direct]);
  const average = meanOf(direct);
  const ends = (sign: number, count: number): Attribution['favoured'] =>
    largest(
      direct.map((logit) => sign * logit),
      count,
    ).map((id) => ({ ...engine.model.tokenizer.tokenOf(id), logit: direct[id] - average }));
  return { ...provenance, favoured: ends(1, WORDS.favoured), opposed: ends(-1, WORDS.opposed) };
}
