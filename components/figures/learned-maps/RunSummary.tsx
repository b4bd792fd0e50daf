import type { ReactNode } from 'react';
import { Verdict } from '@/components/figures/parts/Panel';
import { Readout } from '@/components/ui/Readout';
import { Row } from '@/components/ui/layout';
import { type Maps, type Run, SENTENCES, runModel, shareOf } from '@/lib/attention/planeModel';
import { sum } from '@/lib/linalg/matrix';
import { formatFixed, formatShare } from '@/lib/numbers/format';
import type { Moment } from '@/lib/training/descent';
import { isRight } from '@/lib/training/nextWordTask';
import styles from './gradients.module.css';

const SATURATED = 0.99;
const NEARLY_EQUAL = 0.2;

function verdictOn(runs: readonly Run[], isOver: boolean): string {
  if (runs.every(isRight)) return 'The model predicts the right sound in every sentence.';
  if (!isOver) return 'The model has not learned the task yet.';
  const largest = runs.map((run) => Math.max(...run.words.map((word) => shareOf(run, word))));
  const cause = largest.every((share) => share > SATURATED)
    ? ': softmax has saturated'
    : runs.every(({ weights }) => Math.max(...weights) < NEARLY_EQUAL)
      ? ': all words get nearly the same attention'
      : '';
  return `This run did not learn the task${cause}. Try another seed, or go back to an earlier step and drag a map.`;
}

/** How the model does on all its sentences. */
export function RunSummary({ maps, loss, isOver }: Moment<Maps> & { isOver: boolean }): ReactNode {
  const runs = SENTENCES.map((sentence) => runModel(sentence, maps));
  return (
    <div className={styles.summary}>
      <Row>
        <Readout name="Loss" working="mean loss">
          {formatFixed(loss)}
        </Readout>
        <Readout name="Right predictions" working="right">
          {`${runs.filter(isRight).length} of ${runs.length}`}
        </Readout>
        <Readout name="Attention on the animal" working="attention on the animal">
          {formatShare(sum(runs.map((run) => shareOf(run, run.sentence.animal))) / runs.length)}
        </Readout>
      </Row>
      <Verdict name="Outcome">{verdictOn(runs, isOver)}</Verdict>
    </div>
  );
}
