import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Scrubber } from '@/components/ui/Scrubber';
import { Row } from '@/components/ui/layout';
import { roundTo } from '@/lib/plane/view';
import styles from './figures.module.css';

/** Most of the learning is in the first steps, so they get most of the slider. */
export function stepAt(t: number, steps: number): number {
  return Math.ceil(steps * t ** 2);
}

interface Props {
  /** From 0 to 1. */
  t: number;
  steps: number;
  onChange: (t: number) => void;
  /** Training pauses when this changes. */
  run: string;
}

/** Plays, pauses, steps and scrubs a run of training. */
export function Transport({ t, steps, onChange, run }: Props): ReactNode {
  const step = stepAt(t, steps);
  const [presses, setPresses] = useState(0);
  const text = `Step ${step} of ${steps}`;

  function takeStep(): void {
    setPresses(presses + 1);
    // The middle of the next step's part of the slider, where rounding cannot change the step.
    onChange(step + 1 >= steps ? 1 : roundTo(Math.sqrt((step + 0.5) / steps), 1e-4));
  }

  return (
    <Row className={styles.transport}>
      <Scrubber
        key={`${run} ${presses}`}
        name="Progress of training"
        action="Train"
        start=""
        end=""
        seconds={8}
        value={t}
        {...{ text, onChange }}
      />
      <Button className="screen-only" disabled={step === steps} onClick={takeStep}>
        One step
      </Button>
      <output aria-label="Step" aria-live="off" className={styles.step}>
        {text}
      </output>
    </Row>
  );
}
