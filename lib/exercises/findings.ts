// What a grader can find, as codes and data. wording.ts turns them into sentences, and nothing reads those back.
import type { Role } from '@/lib/attention/head';
import type { Ending, Word } from '@/lib/attention/planeModel';
import type { Vector } from '@/lib/linalg/matrix';

/** Counted from 0. */
export interface AnswerCell {
  row: number;
  column: number;
  isInVector: boolean;
}

/** How a token stands against the strongest of the others. */
export type Lead = 'leads' | 'ties' | 'trails';

/** The exercise's own text, which was written for just this answer. */
type Authored = { code: 'authored' | 'known-mistake'; text: string };

/** How an answer falls short of a property. */
export type Shortfall =
  | { code: 'inexact' }
  | { code: 'sends-elsewhere'; from: Vector; image: Vector; to: Vector }
  | { code: 'lands-elsewhere'; from: Vector; image: Vector; to: Vector }
  | { code: 'turns'; from: Vector; image: Vector }
  | { code: 'other-area'; determinant: number }
  | {
      code: 'too-little-attention';
      token: string;
      share: number;
      needed: number;
      rival: string;
      standing: Lead;
      /** Given where the reader moves the query itself. `gain` is the token's key less the rival's. */
      aim?: { isAtKey: boolean; gain: Vector };
    }
  | { code: 'other-weights'; weights: Vector; wanted: Vector }
  | { code: 'other-ending'; animal: Word; ending: Ending; wanted: Ending; hidden: Vector }
  | { code: 'no-help'; word: string; probability: number; needed: number }
  | { code: 'excluded'; because: string };

/** A wrong table that matches no known mistake. `advice` is the exercise's, about the first entry that is off. */
export type Slip =
  | { code: 'inexact' | 'near-miss' | 'percentages' }
  | { code: 'sign-slip'; place: AnswerCell; advice: string }
  | { code: 'entries-off'; count: number; place: AnswerCell; advice: string };

type OfNumbers =
  | { code: 'blank-cells'; count: number }
  | { code: 'unreadable-cell'; place: AnswerCell; problem: string }
  | { code: 'unchanged' | 'follows-earlier-slip' }
  | { code: 'step-next'; done: number; title: string };

export type ShapeFault =
  | { code: 'known-mistake'; text: string }
  | { code: 'axis-count'; given: number; wanted: number }
  | { code: 'axis-order' }
  | { code: 'axis-size'; axis: number; axes: number; label: string };

/** The names are the box's own, in maths. */
export type ProductFault =
  | { code: 'known-mistake'; text: string }
  | { code: 'sum' | 'reversed' | 'matrix-transposed' | 'input-transposed' }
  | { code: 'other-result' | 'result-transposed' | 'result-as-input'; result: string }
  | { code: 'other-matrix' | 'no-product'; matrix: string };

type OfPicks =
  | { code: 'nothing-marked' | 'more-to-mark' | 'nothing-picked' | 'equations-next' | 'no-words' }
  | { code: 'stray-marks' | 'open-choices' | 'more-to-pick'; count: number }
  | { code: 'stray-box'; label: string; note: string };

export type RoundStep = 'predict' | 'swap' | 'say-what-was-lost';

type OfRounds =
  | { code: 'round-fault'; text: string; isPrediction: boolean; isBeforeTheEnd: boolean }
  | { code: 'round-step'; role: Role; step: RoundStep; done: readonly Role[] };

type OfCode = { code: 'not-run' } | { code: 'code-stopped' | 'run-failed'; error: string };

export type Finding = (
  | Authored
  | Shortfall
  | Slip
  | OfNumbers
  | ShapeFault
  | ProductFault
  | OfPicks
  | OfRounds
  | OfCode
  | { code: 'unreadable'; problem: string }
) & {
  /** Which of an answer's several parts it is about. */
  about?: { part: 'shape' | 'equation' | 'step'; name: string };
};
