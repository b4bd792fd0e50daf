import { type ReactNode, useId } from 'react';
import { Button } from '@/components/ui/Button';
import { MAP_OPTIONS } from '@/components/ui/Letter';
import { Segmented } from '@/components/ui/Segmented';
import { useStore } from '@/components/ui/useStore';
import type { Lab } from '../useLab';
import { RunReport } from './RunReport';
import { UpdateReport } from './UpdateReport';
import { enter, form } from './form';
import styles from './training.module.css';
import { useTraining } from './useTraining';

/** The reader names a word and a map, and gradient descent fits an update that makes the model say it. */
export default function Teach({ lab }: { lab: Lab }): ReactNode {
  const id = useId();
  const { word, role, reach } = useStore(form);
  const { run, task, start, cancel } = useTraining(lab);
  const { layer, head: chosenHead } = lab.inputs;
  const head = reach === 'head' && chosenHead !== 'all' ? chosenHead : '*';
  const places = [
    { value: 'layer' as const, label: `Layer ${layer}` },
    ...(chosenHead === 'all' ? [] : [{ value: 'head' as const, label: `Head ${layer}.${chosenHead}` }]),
  ];
  const isRunning = run && !run.ended && !task.problem;
  return (
    <div className={styles.teach}>
      <form
        className={`screen-only ${styles.form}`}
        aria-labelledby={id}
        onSubmit={(event) => {
          event.preventDefault();
          start({ word, map: { layer, head, role } });
        }}
      >
        <h3 id={id}>Teach it a next word</h3>
        <div className={styles.word}>
          <input
            className="field"
            aria-label="Word to teach"
            placeholder="A word, such as banana"
            autoCapitalize="none"
            autoComplete="off"
            value={word}
            onChange={(event) => enter({ word: event.target.value })}
          />
          <Button type="submit" look="primary">
            Train
          </Button>
        </div>
        <p className={styles.note} hidden={word !== ''}>
          Type a word and press Train. Gradient descent then changes one map until the model says that word.
        </p>
        <div className={styles.choices} hidden={word === ''}>
          <Segmented
            name="Map to train"
            options={MAP_OPTIONS}
            value={role}
            onChange={(next) => enter({ role: next })}
          />
          <Segmented
            name="Heads to train"
            options={places}
            value={head === '*' ? 'layer' : 'head'}
            onChange={(next) => enter({ reach: next })}
          />
        </div>
      </form>
      <RunReport run={run} task={task} onCancel={cancel} />
      {!isRunning && <UpdateReport lab={lab} />}
    </div>
  );
}
