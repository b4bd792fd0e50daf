import dynamic from 'next/dynamic';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Switch } from '@/components/ui/Switch';
import { Row, Stack } from '@/components/ui/layout';
import type { RealStep } from '@/lib/exercises/kinds/code';
import type { RealRun } from '@/lib/exercises/ladder/realRun';
import { withFields } from '@/lib/progress/entry';
import { imported, messageOf } from '@/lib/site/missingScript';
import styles from './OwnAttention.module.css';
import { progress, useProgress } from './progress/useProgress';

/** The sentence is kept as the draft of this entry. */
const ID = 'run-your-attention';
const FIRST_TEXT = 'The cat sat on the mat, and the cat slept';

const OwnPatterns = dynamic(() => import('./OwnPatterns').then((view) => view.OwnPatterns));

export interface OfferedStep {
  step: RealStep;
  id: string;
  title: string;
  given: string;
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
        import('@/lib/exercises/ladder/inWorker'),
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
                value={!replaced.includes(each.step)}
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
        {shown?.run && <OwnPatterns run={shown.run} ownSteps={steps.filter(ownCode).length} />}
      </Stack>
    </form>
  );
}
