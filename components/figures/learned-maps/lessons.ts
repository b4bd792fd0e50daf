// The recorded runs in which GPT-2 is taught a word, and what the chapter's sentences quote of them.
import type { Role } from '@/lib/attention/head';
import type { HeadIndex } from '@/lib/model/heads';
import type { ResultOf } from '@/lib/model/questions/ask';
import { experimentOn } from '@/lib/model/recorded/experiments';
import recording from '@/lib/model/recorded/files/learned-maps.json';
import { answerIn } from '@/lib/model/recorded/recording';
import { type TAUGHT, lessonSubject } from '@/lib/model/recorded/subjects';
import { formatPercent } from '@/lib/numbers/format';

export function runOf(word: keyof typeof TAUGHT, role: Role): ResultOf<'trainingReport'> {
  return answerIn(recording, 'trainingReport', lessonSubject(word, role));
}

/** The sentence, the layer and a head on which the lab opens to teach this word. */
export function placeOf(word: keyof typeof TAUGHT): HeadIndex & { texts: readonly string[] } {
  const { texts, map } = lessonSubject(word, 'v');
  return { texts, layer: map.layer, head: experimentOn(texts)?.head ?? 0 };
}

const stepsOf = (...run: Parameters<typeof runOf>): number => runOf(...run).probabilities.length - 1;
const banana = runOf('banana', 'v');

export const LESSONS = {
  bananaSteps: stepsOf('banana', 'v'),
  banana: formatPercent(banana.probabilities[stepsOf('banana', 'v')]),
  failedSteps: stepsOf('banana', 'q'),
  johnSteps: stepsOf('John', 'q'),
  pizzaSteps: stepsOf('pizza', 'v'),
};
