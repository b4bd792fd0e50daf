import type { ComponentType, ReactNode } from 'react';
import type { StepOfDeck } from '@/components/frame/deckStep';
import { Disclosure } from '@/components/ui/Disclosure';
import { SiteLink } from '@/components/ui/SiteLink';
import { Text } from '@/components/ui/Text';
import { Deck } from './Deck';
import deckStyles from './Deck.module.css';
import { Fitted } from './Fitted';
import { StepCounter } from './StepCounter';
import styles from './Tour.module.css';

export interface TourStep extends StepOfDeck {
  /** Its anchor, which never changes. */
  id: string;
  title: string;
  text?: string;
  /** The one thing to do in the figure. */
  action: string;
  ask?: { question: string; answer: string };
  Figure: ComponentType;
  /** The figure takes a page's whole width, so a deck sets the words above it and not beside it. */
  isWide?: boolean;
}

function Words({ step: { id, title, text, action, ask } }: { step: TourStep }): ReactNode {
  return (
    <>
      <h2 id={`${id}-title`}>{title}</h2>
      {ask && (
        <p className={deckStyles.question}>
          <Text>{ask.question}</Text>
        </p>
      )}
      <p className={deckStyles.action}>
        {text && <Text>{`${text} `}</Text>}
        <strong>
          <Text>{action}</Text>
        </strong>
      </p>
      {ask && (
        <Disclosure summary="Answer">
          <Text>{ask.answer}</Text>
        </Disclosure>
      )}
    </>
  );
}

interface Props {
  steps: readonly TourStep[];
  /** Where the last step leads. */
  end: string;
  /** Shows one step at a time, fitted to the screen, under a bar that starts with this. */
  deck?: ReactNode;
}

/** Steps down a page, each with a way to the next that passes over its figure's controls; or the same as a deck. */
export function Tour({ steps, end, deck }: Props): ReactNode {
  if (deck) {
    const slides = steps.map((step) => ({
      id: step.id,
      start: step.start,
      contents: (
        <div className={step.isWide ? deckStyles.above : deckStyles.beside}>
          <div className={deckStyles.words}>
            <Words step={step} />
          </div>
          <Fitted isWide={step.isWide}>
            <step.Figure />
          </Fitted>
        </div>
      ),
    }));
    return <Deck steps={slides} end={end} lead={deck} />;
  }
  return steps.map((step, index) => (
    <section
      key={step.id}
      id={step.id}
      data-explained
      aria-labelledby={`${step.id}-title`}
      className={`prose full ${styles.step}`}
    >
      <StepCounter index={index} count={steps.length}>
        <SiteLink className="screen-only" href={index + 1 < steps.length ? `#${steps[index + 1].id}` : end}>
          {index + 1 < steps.length ? 'Next step' : 'Finish'}
        </SiteLink>
      </StepCounter>
      <Words step={step} />
      <step.Figure />
    </section>
  ));
}
