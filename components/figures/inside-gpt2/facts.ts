// The numbers that the chapter's sentences quote, worked out from the recorded results as the page is built.
import { softmax } from '@/lib/attention/head';
import { scale } from '@/lib/linalg/matrix';
import { GPT2 } from '@/lib/model/config';
import { shareOnJob } from '@/lib/model/readouts/attention';
import type { Behaviour } from '@/lib/model/readouts/behaviours';
import recording from '@/lib/model/recorded/files/inside-gpt2.json';
import { answerIn } from '@/lib/model/recorded/recording';
import {
  FIRST_LAYER,
  type NamedHead,
  type SecondSentence,
  headSubject,
  tourSubject,
  trialSubject,
  wordSubject,
} from '@/lib/model/recorded/subjects';
import { formatFixed, formatPercent } from '@/lib/numbers/format';

const similarityAtLast = (name: SecondSentence): string =>
  formatFixed(answerIn(recording, 'comparison', wordSubject(name)).chosen?.similarity.at(-1) ?? NaN);
const shareOf = (behaviour: Behaviour, head: NamedHead): string =>
  formatPercent(shareOnJob(behaviour, answerIn(recording, 'pattern', tourSubject(head))) ?? 0);
const keptInPlane = (head: string): string =>
  formatPercent(answerIn(recording, 'plane', headSubject(head)).share);
const { scores } = answerIn(recording, 'headScores', FIRST_LAYER);

export const FACTS = {
  headTwoOnFirst: formatPercent(softmax(scale(scores[2], 1 / Math.sqrt(GPT2.headWidth)))[0]),
  cashAtLast: similarityAtLast('other-sense'),
  streamAtLast: similarityAtLast('stream'),
  savingsAtLast: similarityAtLast('savings'),
  previous: shareOf('previous', '4.11'),
  duplicate: shareOf('duplicate', '0.1'),
  induction: shareOf('induction', '5.5'),
  weakInduction: shareOf('induction', '5.9'),
  share: keptInPlane('4.11'),
  poorShare: keptInPlane('2.2'),
  keyBiasShift: formatFixed(answerIn(recording, 'trial', trialSubject('no-bias-k')).changes.scores, 0),
};
