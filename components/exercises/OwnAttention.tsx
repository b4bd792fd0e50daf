import { type FormEvent, type ReactNode, useState } from 'react';
import { Heatmap } from '@/components/matrix/Heatmap';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Output } from '@/components/ui/Output';
import { Slider } from '@/components/ui/Slider';
import { Switch } from '@/components/ui/Switch';
import { Panels, Row, Stack } from '@/components/ui/layout';
import type { RealStep } from '@/lib/exercises/kinds/code';
import type { RealRun } from '@/lib/exercises/projection/realRun';
import { gridOf } from '@/lib/linalg/grid';
import { formatNumber } from '@/lib/numbers/format';
import { withFields } from '@/lib/progress/entry';
import { imported, messageOf } from '@/lib/site/missingScript';
import styles from './OwnAttention.module.css';
import { progress, useProgress } from './progress/useProgress';

/** The sentence is kept as the draft of this entry. */
const ID = 'run-your-attention';
const FIRST_TEXT = 'The cat sat on the mat, and the cat slept';
const TOLERANCE = 1e-3;

export interface OfferedStep {
  step: RealStep;
  id: string;
  title: string;
  given: string;
}

function Patterns({
  run: { labels, yours, model, largestDifference },
  ownSteps,
}: {
  run: RealRun;
  ownSteps: number;
}): ReactNode {
  const [head, setHead] = useState(1);
  const whose = ownSteps > 0 ? 'Your code' : 'The given code';
  const agrees = largestDifference <= TOLERANCE;
  return (
    <>
      <Output name="Comparison with GPT-2" className={agrees ? 'tone-right' : 'tone-wrong'}>
        {`${whose} ${agrees ? 'matches' : 'differs from'} GPT-2, over all ${model.length} heads. The largest difference in an attention weight is ${Number.isNaN(largestDifference) ? 'NaN' : formatNumber(largestDifference, 6)}.`}
      </Output>
      <Slider name="Head" value={head} min={0} max={model.length - 1} step={1} onChange={setHead} />
      <Panels count={2}>
        {(
          [
            [whose, yours],
            ['GPT-2, layer 0', model],
          ] as const
        ).map(([title, weights]) => (
          <Heatmap
            key={title}
            name={title}
            title={title}
            grid={gridOf(weights[head])}
            tone="accent"
            extent={1}
            unsigned
            rowLabels={labels}
            columnLabels={labels}
          />
        ))}
      </Panels>
    </>
  );
}

/** Runs the reader's steps on GPT-2's first layer and their own sentence. The given code stands in for any step. */
export function OwnAttention({ steps }: { steps: readonly OfferedStep[] }): ReactNode {
  const entries = useProgress((all) => all.entries);
  const text = entries[ID]?.draft.text ?? FIRST_TEXT;
  const [replaced, setReplaced] = useState<readonly RealStep[]>([]);
  const [last, setLast] = useState<{ inputs: string; run?: RealRun; fault?: string }>();
  const [isRunning, setRunning] = useState(false);

  const ownCode = ({ id, step }: OfferedStep): string | undefined =>
    replaced.includes(step) ? undefined : entries[id]?.draft.code;
  const codes = Object.fromEntries(steps.map((each) => [each.step, ownCode(each) ?? each.given])) as Record<
    RealStep,
    string
  >;
  const inputs = JSON.stringify([text, codes]);
  const shown = last?.inputs === inputs ? last : undefined;

  async function start(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isRunning) return;
    setRunning(true);
    try {
      const { runInWorker } = await imported(
        'The script that runs your code',
        import('@/lib/exercises/projection/inWorker'),
      );
      setLast({ inputs, run: await runInWorker(codes, text) });
    } catch (error) {
      const culprit = steps.find(({ step }) => step === (error as { step?: RealStep }).step);
      const fault = culprit
        ? `Your code for “${culprit.title}” stopped. ${messageOf(error)} Mend it, or switch it off to use the given code.`
        : messageOf(error);
      setLast({ inputs, fault });
    }
    setRunning(false);
  }

  return (
    <form
      id={ID}
      aria-label="Run your code on GPT-2"
      className={`ui screen-only ${styles.run}`}
      onSubmit={(event) => void start(event)}
    >
      <Stack>
        <div className={styles.steps}>
          {steps.map((each) =>
            entries[each.id]?.draft.code === undefined ? (
              <p
                key={each.id}
                className="tone-muted"
              >{`“${each.title}” uses the given code, until you write your own.`}</p>
            ) : (
              <Switch
                key={each.id}
                checked={!replaced.includes(each.step)}
                onChange={(on) =>
                  setReplaced(on ? replaced.filter((step) => step !== each.step) : [...replaced, each.step])
                }
              >{`Use my code for “${each.title}”`}</Switch>
            ),
          )}
        </div>
        <Row>
          <input
            aria-label="Your sentence"
            className={`field ${styles.sentence}`}
            value={text}
            onChange={({ target }) =>
              progress.update(ID, (entry) => withFields(entry, { text: target.value }))
            }
          />
          <Button type="submit" look="primary">
            {isRunning ? 'Running…' : 'Run on GPT-2'}
          </Button>
        </Row>
        {shown?.fault && <Notice error>{shown.fault}</Notice>}
        {shown?.run && <Patterns run={shown.run} ownSteps={steps.filter(ownCode).length} />}
      </Stack>
    </form>
  );
}
