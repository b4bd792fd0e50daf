import { ROLES } from '@/lib/attention/head';
import { rowOf } from '@/lib/linalg/grid';
import type { Provenance } from '../provenance';
import { NUDGED_INPUT } from '../recorded/subjects';
import type { AskEngine } from './computed';
import { type Numbers, type Subject, runLast } from './subject';

/** The last token on its way through c_attn. */
export interface Passage {
  label: string;
  x: Numbers;
  fused: Numbers;
  bias: Numbers;
  /** The weights that leave the input coordinate `NUDGED_INPUT`: a row of c_attn. */
  weightRow: Numbers;
}

export async function passage(subject: Subject, ask: AskEngine): Promise<Provenance & Passage> {
  const { provenance, sentence, labels } = await runLast(subject, ask);
  const { weight, bias } = await ask('matrices', subject);
  const last = labels.length - 1;
  const fused = ROLES.flatMap((role) => [...rowOf(sentence[role], last)]);
  const weightRow = rowOf(weight, NUDGED_INPUT).slice();
  return { ...provenance, label: labels[last], x: rowOf(sentence.x, last), fused, bias, weightRow };
}
