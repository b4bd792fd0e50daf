'use client';
import { type ReactNode, lazy, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { LazyPart } from '@/components/frame/Guard';
import { DeckStep, type StepOfDeck } from '@/components/frame/deckStep';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { ToolButton } from '@/components/ui/ToolButton';
import { watchAddress } from '@/lib/site/address';
import { idNamedBy } from '@/lib/site/fragment';
import styles from './Deck.module.css';
import { StepCounter } from './StepCounter';
import { PresentButton } from './PresentButton';
import { useClicker } from './useClicker';

const RoomCode = lazy(() => import('./RoomCode'));

interface Props {
  steps: readonly (StepOfDeck & { contents: ReactNode })[];
  end: string;
  lead: ReactNode;
}

/** Shows the step that the address names. Every move is to an anchor, so reload and Back are the browser's own. */
export function Deck({ steps, end, lead }: Props): ReactNode {
  const indexOfAddress = (): number =>
    Math.max(
      0,
      steps.findIndex(({ id }) => id === idNamedBy(location.hash)),
    );
  const index = useSyncExternalStore(watchAddress, indexOfAddress, () => 0);
  const [isCodeShown, setCodeShown] = useState(false);
  const section = useRef<HTMLElement>(null);
  const shown = useRef(index);

  function move(by: number): void {
    // From the address, since a second press may come before the first is drawn.
    const step = steps[indexOfAddress() + by];
    if (step) location.hash = step.id;
  }
  useClicker(move);

  useEffect(() => {
    if (shown.current === index) return;
    shown.current = index;
    scrollTo(0, 0);
    // A screen reader then says the step's title.
    section.current?.focus({ preventScroll: true });
  }, [index]);

  return (
    <>
      <StepCounter index={index} count={steps.length} className={`screen-only ${styles.bar}`}>
        <div className={styles.lead}>{lead}</div>
        <ToolButton icon="code" onClick={() => setCodeShown(true)}>
          QR code
        </ToolButton>
        <PresentButton />
        <Button className={styles.move} disabled={index === 0} onClick={() => move(-1)}>
          <Icon name="left" />
          <span>Previous</span>
        </Button>
        {index + 1 < steps.length ? (
          <Button className={styles.move} onClick={() => move(1)}>
            <span>Next</span>
            <Icon name="right" />
          </Button>
        ) : (
          <ButtonLink href={end}>Finish</ButtonLink>
        )}
      </StepCounter>
      {steps.map((step, at) =>
        at === index ? (
          <section
            key={step.id}
            ref={section}
            id={step.id}
            tabIndex={-1}
            data-explained
            aria-labelledby={`${step.id}-title`}
            className={styles.step}
          >
            <DeckStep value={step}>{step.contents}</DeckStep>
          </section>
        ) : (
          <section key={step.id} id={step.id} hidden />
        ),
      )}
      {isCodeShown && (
        <LazyPart what="The QR code">
          <RoomCode anchor={steps[index].id} onClose={() => setCodeShown(false)} />
        </LazyPart>
      )}
    </>
  );
}
