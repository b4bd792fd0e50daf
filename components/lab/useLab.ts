import { useLayoutEffect, useRef } from 'react';
import type { TracedProjection } from '@/components/model/projection/Projection';
import { useProjection } from '@/components/model/projection/useProjection';
import { type Task, drawable, useAnswer } from '@/components/model/useAnswer';
import { useConfig } from '@/components/model/useConfig';
import { range } from '@/lib/linalg/matrix';
import type { ModelConfig } from '@/lib/model/config';
import { textsToStudy } from '@/lib/model/edits';
import type { Study } from '@/lib/model/engine';
import type { LabInputs } from '@/lib/model/formats/link';
import { headSpan } from '@/lib/model/heads';
import type { NextWord } from '@/lib/model/questions/nextWord';
import type { Votes } from '@/lib/model/questions/votes';
import { rankHeads } from '@/lib/model/readouts/votes';
import type { Batch, BatchEntry } from '@/lib/model/readouts/batch';
import { followHead, look } from './state';

/** What every part of the lab is drawn from. */
export interface Lab {
  inputs: LabInputs;
  config: ModelConfig;
  /** The index of the sentence that is looked at. */
  sentence: number;
  /** That sentence, as the questions about it take it. Missing while there is none. */
  study?: Study;
  next: Task<NextWord>;
  votes: Task<Votes>;
  /** The batch at the chosen layer and head. It holds no numbers of other inputs. */
  projection: TracedProjection;
}

/** Which coordinate of a head is traced until the reader chooses. */
const USUAL_COLUMN = 40;

/** The entry is always one of the chosen token and the chosen head. */
function entryOf(
  { role, column = USUAL_COLUMN, query = Infinity, head }: LabInputs,
  sentence: number,
  config: ModelConfig,
  batch?: Batch,
): BatchEntry {
  const { start, length } = headSpan(config, role, head);
  const row = batch?.rows.findLastIndex((each) => each.sentence === sentence && each.position <= query);
  return { role, row: Math.max(0, row ?? 0), column: start + (column % length) };
}

/** Until the reader chooses a head, each new question opens on its strongest. An edit is no new question, or its head would slip away. */
function useStrongestHead(
  { isHeadChosen, predict, model, word, against }: LabInputs,
  text: string,
  votes: Task<Votes>,
): void {
  const question = !isHeadChosen && predict ? JSON.stringify([model, text, word, against]) : undefined;
  const answered = useRef<string>(undefined);
  const heads = votes.isCurrent ? votes.result?.heads : undefined;
  useLayoutEffect(() => {
    if (question === answered.current || (question && !heads)) return;
    answered.current = question;
    if (question && heads) followHead(rankHeads(heads)[0]);
  }, [question, heads]);
}

export function useLab(inputs: LabInputs, isLinkRead: boolean): Lab {
  const { texts, layer, head, edits, precision, predict, view, tab } = inputs;
  const config = useConfig();
  const sentence = texts[inputs.sentence ?? 0]
    ? (inputs.sentence ?? 0)
    : Math.max(0, texts.findIndex(Boolean));
  const study =
    isLinkRead && texts[sentence]
      ? { texts: textsToStudy(texts, sentence, edits), edits, precision }
      : undefined;
  const next = useAnswer('nextWord', predict ? study : undefined);
  const { word, against } = inputs;
  const wantsVotes = predict || (view === 'main' && tab === 'votes');
  const votes = useAnswer('votes', wantsVotes && study ? { ...study, word, against } : undefined);
  useStrongestHead(inputs, texts[sentence], votes);

  const request = isLinkRead ? { texts, layer, head, edits, precision } : undefined;
  // The view of every head draws one sentence, so a recording of that sentence alone can stand in for the batch.
  const isOneOfSeveral = predict && view === 'main' && study?.texts.length === 1 && texts.length > 1;
  const alone = texts.map((text, at) => (at === sentence ? text : ''));
  const run = useAnswer('run', request, {
    lesser: request && isOneOfSeveral ? { ...request, texts: alone } : undefined,
  });
  const needsWeights = view === 'main' && (!predict || tab === 'entry' || tab === 'weights');
  const asked = useProjection(run, needsWeights);
  const batch = drawable(run) && asked.batch;

  function chooseEntry({ role, row, column }: BatchEntry): void {
    if (!batch) return;
    const { sentence: chosen, position } = batch.rows[row];
    // A key's or a value's column may belong to several heads. The chosen one stays if it is among them.
    const owns = (each: number): boolean =>
      Math.floor(column / config.headWidth) * config.headWidth === headSpan(config, role, each).start;
    const owner = head === 'all' ? head : [head, ...range(config.heads)].find(owns);
    look({ role, column, head: owner, isHeadChosen: true, sentence: chosen || undefined, query: position });
  }

  const projection: TracedProjection = {
    run,
    status: { ...asked.status, result: drawable(run) },
    isStale: !run.isCurrent,
    batch,
    weights: batch && asked.weights,
    entry: entryOf(inputs, sentence, config, batch),
    chooseEntry,
  };
  return {
    inputs,
    config,
    sentence,
    study,
    next,
    votes,
    projection,
  };
}
