// What the chapter's figures draw and its sentences quote, from the recording.
import type { Study } from '@/lib/model/engine';
import type { HeadIndex } from '@/lib/model/heads';
import type { Attribution } from '@/lib/model/questions/attribution';
import type { Numbers } from '@/lib/model/questions/subject';
import recording from '@/lib/model/recorded/files/maps-to-words.json';
import { answerIn } from '@/lib/model/recorded/recording';
import { BACKUP_HEAD, DRINK, NAME_HEADS, WITHOUT_TWO_NAME_MOVERS } from '@/lib/model/recorded/subjects';
import { formatFixed, formatPercent } from '@/lib/numbers/format';

const ablation = answerIn(recording, 'ablation', { ...DRINK, words: 1 });
export const [WORD] = ablation.candidates;
export const ABLATED = ablation.probabilities;

/** What the last token attends to in a head, and the words that the head votes for and against. */
export function headAtWork(
  request: Study & HeadIndex,
): Attribution & { labels: readonly string[]; weights: Numbers } {
  const { labels, weights } = answerIn(recording, 'pattern', request);
  return { labels, weights: weights[labels.length - 1], ...answerIn(recording, 'attribution', request) };
}

function onWord(request: Study & HeadIndex): { weight: string; vote: string } {
  const { labels, weights, favoured, opposed } = headAtWork(request);
  const vote = [...favoured, ...opposed].find(({ id }) => id === WORD.id)?.logit ?? NaN;
  return { weight: formatPercent(weights[labels.indexOf(WORD.label)]), vote: formatFixed(vote, 1) };
}

const [mover, objector, standIn] = (['9.9', '10.7', '10.0'] as const).map((name) =>
  onWord({ ...DRINK, ...NAME_HEADS[name] }),
);
const withoutBoth = answerIn(recording, 'nextWord', WITHOUT_TWO_NAME_MOVERS).candidates.find(
  ({ id }) => id === WORD.id,
);

export const FACTS = {
  probability: formatPercent(WORD.probability),
  moverReads: mover.weight,
  moverSink: formatPercent(headAtWork({ ...DRINK, ...NAME_HEADS['9.9'] }).weights[0]),
  objectorReads: objector.weight,
  withoutObjector: formatPercent(ABLATED['10.7'][0]),
  quietHeads: Object.values(ABLATED).filter(
    ([probability]) => Math.abs(probability - WORD.probability) < 0.05,
  ).length,
  withoutBoth: formatPercent(withoutBoth?.probability ?? NaN),
  standInReads: standIn.weight,
  standInThenReads: onWord(BACKUP_HEAD).weight,
  standInVote: standIn.vote,
  standInThenVote: onWord(BACKUP_HEAD).vote,
};
