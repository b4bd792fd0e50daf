// What the chapter's figures draw of GPT-2 and its sentences quote, from the recording.
import type { Role } from '@/lib/attention/head';
import type { NextWord } from '@/lib/model/questions/nextWord';
import type { Numbers } from '@/lib/model/questions/subject';
import recording from '@/lib/model/recorded/files/composing-heads.json';
import { answerIn } from '@/lib/model/recorded/recording';
import {
  type CutName,
  INDUCTION_HEADS,
  type InductionHead,
  PREVIOUS_TOKEN_HEAD,
  cutStudy,
} from '@/lib/model/recorded/subjects';
import { formatFixed, formatPercent } from '@/lib/numbers/format';

/** By earlier layer, and then by head. */
export function scoresOf(later: InductionHead, role: Role): number[][] {
  return answerIn(recording, 'composition', { texts: [], ...INDUCTION_HEADS[later] }).scores[role];
}

interface AfterCut {
  labels: readonly string[];
  /** Of the last token. */
  weights: Numbers;
  /** The token after the last one's earlier copy, and its weight. */
  target: { label: string; weight: number };
  next: NextWord;
}

export function afterCut(later: InductionHead, cut: CutName): AfterCut {
  const study = cutStudy(later, cut);
  const { labels, weights } = answerIn(recording, 'pattern', { ...study, ...INDUCTION_HEADS[later] });
  const last = labels.length - 1;
  const target = labels.indexOf(labels[last]) + 1;
  return {
    labels,
    weights: weights[last],
    target: { label: labels[target], weight: weights[last][target] },
    next: answerIn(recording, 'nextWord', study),
  };
}

const score = (later: InductionHead, role: Role): string =>
  formatFixed(scoresOf(later, role)[PREVIOUS_TOKEN_HEAD.layer][PREVIOUS_TOKEN_HEAD.head], 3);
const weight = (later: InductionHead, cut: CutName): string =>
  formatPercent(afterCut(later, cut).target.weight);
const probability = (cut: CutName): string =>
  formatPercent(afterCut('5.1', cut).next.candidates[0].probability);

export const FACTS = {
  keyScore: score('5.1', 'k'),
  queryScore: score('5.1', 'q'),
  otherKeyScore: score('5.5', 'k'),
  weight: weight('5.1', 'none'),
  keysCut: weight('5.1', 'k'),
  queriesCut: weight('5.1', 'q'),
  otherWeight: weight('5.5', 'none'),
  otherKeysCut: weight('5.5', 'k'),
  probability: probability('none'),
  probabilityCut: probability('k'),
};
