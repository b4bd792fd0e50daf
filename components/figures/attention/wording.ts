import { strongest } from '@/lib/attention/rows';
import type { Vector } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';

/** The word with the largest entry, or all those that tie. */
export function winners(words: readonly string[], row: Vector): string {
  return strongest(row)
    .map((index) => `“${words[index]}”`)
    .join(' and ');
}

/** Each word with its score: `Scores: cat 3, slept −1`. */
export function scoresInWords(words: readonly string[], scores: Vector): string {
  return `Scores: ${words.map((word, index) => `${word} ${formatNumber(scores[index])}`).join(', ')}`;
}
