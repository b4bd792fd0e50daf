import { useAnswer, useNextWord } from '@/components/model/heads/useAnswer';
import { type ProjectionView, useProjection } from '@/components/model/projection/useProjection';
import { type Task, awaitedOf, drawable } from '@/components/model/useModel';
import { useShape } from '@/components/model/useShape';
import { range } from '@/lib/linalg/matrix';
import type { Batch, Entry } from '@/lib/model/batch';
import { textsToStudy } from '@/lib/model/edits';
import type { LabInputs } from '@/lib/model/link';
import { MODELS } from '@/lib/model/models';
import { type Shape, headSpan } from '@/lib/model/shape';
import type { NextWord, Study } from '@/lib/model/types';
import { look } from './state';

/** What every part of the lab is drawn from. */
export interface Lab {
  inputs: LabInputs;
  /** The model's. */
  title: string;
  shape: Shape;
  /** The site has this model's layer 0, which therefore runs on any sentence. */
  hasFirstLayer: boolean;
  /** The index of the sentence that is looked at. */
  sentence: number;
  /** That sentence, as the questions about it take it. Missing while there is none. */
  study?: Study;
  next: Task<NextWord>;
  /** The batch at the chosen layer and head. It holds no numbers of other inputs. */
  projection: ProjectionView;
}

/** Which coordinate of a head is traced until the reader chooses. */
const USUAL_COLUMN = 40;

/** The entry is always one of the chosen token and the chosen head. */
function entryOf(
  { role, column = USUAL_COLUMN, query = Infinity, head }: LabInputs,
  sentence: number,
  shape: Shape,
  batch?: Batch,
): Entry {
  const { start, length } = headSpan(shape, role, head);
  const row = batch?.rows.findLastIndex((each) => each.sentence === sentence && each.position <= query);
  return { role, row: Math.max(0, row ?? 0), column: start + (column % length) };
}

export function useLab(inputs: LabInputs, isLinkRead: boolean): Lab {
  const { texts, layer, head, edits, precision, predict, view, tab } = inputs;
  const shape = useShape();
  const sentence = texts[inputs.sentence ?? 0]
    ? (inputs.sentence ?? 0)
    : Math.max(0, texts.findIndex(Boolean));
  const study =
    isLinkRead && texts[sentence]
      ? { texts: textsToStudy(texts, sentence, edits), edits, precision }
      : undefined;
  const next = useNextWord(predict ? study : undefined);

  const request = isLinkRead ? { texts, layer, head, edits, precision } : undefined;
  const hasFirstLayer = MODELS[inputs.model].hasStarterSet;
  const waitsForNext = !(hasFirstLayer && layer === 0 && awaitedOf(next).progress?.phase === 'download');
  // The view of every head draws one sentence, so a recording of that sentence alone can stand in for the batch.
  const isAlone = predict && view === 'main' && study?.texts.length === 1;
  const drawn =
    request && isAlone
      ? { ...request, texts: texts.map((text, at) => (at === sentence ? text : '')) }
      : request;
  const run = useAnswer('run', request, waitsForNext ? next : undefined, drawn);
  const needsWeights = view === 'main' && (!predict || tab === 'entry' || tab === 'weights');
  const asked = useProjection(run, needsWeights);
  const batch = drawable(run) && asked.batch;

  function chooseEntry({ role, row, column }: Entry): void {
    if (!batch) return;
    const { sentence: chosen, position } = batch.rows[row];
    // A key's or a value's column may belong to several heads. The chosen one stays if it is among them.
    const owns = (each: number): boolean =>
      Math.floor(column / shape.headWidth) * shape.headWidth === headSpan(shape, role, each).start;
    const owner = head === 'all' ? head : [head, ...range(shape.heads)].find(owns);
    look({ role, column, head: owner, sentence: chosen || undefined, query: position });
  }

  const projection: ProjectionView = {
    run,
    status: { ...asked.status, result: drawable(run) },
    isStale: !run.isCurrent,
    batch,
    weights: batch && asked.weights,
    entry: entryOf(inputs, sentence, shape, batch),
    chooseEntry,
  };
  return {
    inputs,
    title: MODELS[inputs.model].title,
    shape,
    hasFirstLayer,
    sentence,
    study,
    next,
    projection,
  };
}
