// What the derived questions share. They are worked out from other answers, so a recording serves them as well as the engine.
import type { Study } from '../engine';
import type { HeadOrAll } from '../heads';
import { emptySentenceError } from '../problem';
import { type Provenance, type Token, provenanceOf } from '../provenance';
import type { AskEngine } from './computed';
import type { SentenceResult } from './run';

/** One head at work on the last of the texts. */
export interface Subject extends Study {
  layer: number;
  head: HeadOrAll;
}

/** A row of numbers: a view of a live result, or a plain list in a chapter's recording. */
export type Numbers = readonly number[] | Float32Array;

export const labelsOf = (tokens: readonly Token[]): string[] => tokens.map(({ label }) => label);

export async function runLast(
  { texts, layer, head, precision, edits }: Subject,
  ask: AskEngine,
): Promise<{ provenance: Provenance; sentence: SentenceResult; labels: string[] }> {
  const result = await ask('run', { texts, layer, head, precision, edits });
  const sentence = result.sentences[texts.length - 1];
  if (sentence.tokens.length === 0) throw emptySentenceError();
  return { provenance: provenanceOf(result), sentence, labels: labelsOf(sentence.tokens) };
}
