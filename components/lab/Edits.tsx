import { type ReactNode, lazy, useRef } from 'react';
import { LazyPart } from '@/components/frame/Guard';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { ToolButton } from '@/components/ui/ToolButton';
import { useStore } from '@/components/ui/useStore';
import type { Edit } from '@/lib/model/edits';
import { experimentOn } from '@/lib/model/recorded/experiments';
import { EditForm } from './EditForm';
import { EditList } from './EditList';
import styles from './edits.module.css';
import { change, session, travel } from './state';
import type { Lab } from './useLab';

const Teach = lazy(() => import('./training/Teach'));

/** `children` stand under the list of edits. */
export function Edits({ lab, children }: { lab: Lab; children?: ReactNode }): ReactNode {
  const { inputs } = lab;
  const { history, isLinkRead } = useStore(session);
  const { past, future } = history;
  const heading = useRef<HTMLHeadingElement>(null);
  const { edits, texts } = inputs;
  // A trial takes the place of the edits, so it is offered only over a drag.
  const trials = edits.every(({ kind }) => kind === 'plane')
    ? (experimentOn(texts, inputs.model)?.trials ?? [])
    : [];

  /** The button that was pressed goes with the change. */
  function replace(next: readonly Edit[]): void {
    heading.current?.focus({ preventScroll: true });
    change({ edits: next });
  }

  return (
    <section className={styles.edits}>
      <div className={styles.bar}>
        <h2 ref={heading} tabIndex={-1}>
          {`${inputs.predict ? '3. ' : ''}What if I change it?`}
        </h2>
        {past.length + future.length > 0 && (
          <>
            <ToolButton
              icon="undo"
              className="screen-only"
              disabled={past.length === 0}
              onClick={() => travel('undo')}
            >
              Undo
            </ToolButton>
            <ToolButton
              icon="redo"
              className="screen-only"
              disabled={future.length === 0}
              onClick={() => travel('redo')}
            >
              Redo
            </ToolButton>
          </>
        )}
      </div>
      {edits.length > 0 && <EditList lab={lab} onRemove={(index) => replace(edits.toSpliced(index, 1))} />}
      {trials.length > 0 && (
        <div role="group" aria-label="Changes to try" className={`screen-only ${styles.trials}`}>
          {trials.map((trial) => (
            <Button key={trial.name} onClick={() => replace(trial.edits)}>
              {trial.name}
            </Button>
          ))}
        </div>
      )}
      {children}
      <div className={styles.teaching}>
        <LazyPart what="Training">{isLinkRead && <Teach lab={lab} />}</LazyPart>
      </div>
      <div className="screen-only">
        <Disclosure summary="Edit a map by hand">
          <EditForm lab={lab} />
        </Disclosure>
      </div>
    </section>
  );
}
