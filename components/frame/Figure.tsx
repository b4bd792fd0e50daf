'use client';
import clsx from 'clsx';
import { type ComponentType, type ReactNode, use, useEffect, useEffectEvent, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { LinkFaults } from '@/components/ui/LinkFaults';
import type { Convention } from '@/lib/attention/convention';
import type { FigureModel } from '@/lib/figures/figure';
import { isEmbedOf } from '@/lib/site/embed';
import { STEP_KEY, writeFragment } from '@/lib/site/fragment';
import styles from './Figure.module.css';
import { Guard } from './Guard';
import { ShareMenu } from './ShareMenu';
import { FullScreenButton, Stage } from './Stage';
import { ToolTray } from './ToolTray';
import { DeckStep } from './deckStep';
import { useAddress } from './useAddress';

interface Frame {
  /** What to notice. */
  caption: ReactNode;
  convention: Convention | 'both';
  width?: 'text' | 'wide' | 'full';
  /** More tools, beside Reset. */
  tools?: ReactNode;
  className?: string;
}

const CONVENTION_NOTES = { col: 'Vectors are columns', row: 'Vectors are rows', both: 'Columns and rows' };

/** For a frame that follows the figure's inputs. Every other figure is made with `framed`. */
export function Figure<State>({
  figure,
  caption,
  convention,
  width = 'text',
  children,
  tools,
  className,
}: Frame & { figure: FigureModel<State>; children: ReactNode }): ReactNode {
  const [faults, setFaults] = useState<readonly string[]>([]);
  const [resets, setResets] = useState(0);
  const anchor = `figure-${figure.id}`;
  // Two steps may show one figure, so there its inputs are linked and kept under the step's name.
  const step = use(DeckStep);
  const [key, name] = step ? [STEP_KEY, step.id] : ['figure', figure.id];
  const fragment = (): string => writeFragment([[key, name], ...figure.toEntries()]);

  // Before the address is followed, or the start would be taken for the reader's own work.
  const startStep = useEffectEvent(() => step && figure.reset(step.start));
  useEffect(() => startStep(), []);

  useAddress({
    id: `${key}-${name}`,
    anchor: step ? undefined : anchor,
    inputs: figure.store,
    isMeant: (link) => link.get(key) === name || isEmbedOf(figure.id),
    read: figure.read,
    write: (state) => writeFragment([[key, name], ...figure.entriesOf(state)]),
    show(opened) {
      figure.store.set(opened.state);
      setFaults(opened.faults);
    },
  });

  function reset(): void {
    figure.reset(step?.start);
    setFaults([]);
    setResets(resets + 1);
  }

  return (
    <figure
      id={anchor}
      aria-label={figure.title}
      className={clsx('ui', styles.figure, width !== 'text' && width, className)}
    >
      <LinkFaults faults={faults} />
      <Stage>
        {/* A new key also clears half-typed cells and stops any motion. */}
        <Guard key={resets} what="This figure" onRetry={() => figure.reset(step?.start)}>
          {children}
        </Guard>
        <div className={clsx(styles.footer, step && styles.low)}>
          <span className={styles.convention}>{CONVENTION_NOTES[convention]}</span>
          <ToolTray>
            {tools}
            <Button look="quiet" onClick={reset}>
              <Icon name="reset" />
              Reset
            </Button>
            <ShareMenu
              id={figure.id}
              title={figure.title}
              entries={figure.toEntries}
              fragment={fragment}
              subscribe={figure.store.subscribe}
            />
            <FullScreenButton />
          </ToolTray>
        </div>
      </Stage>
      <figcaption className={styles.caption}>
        <strong>{figure.title}.</strong> {caption}
      </figcaption>
    </figure>
  );
}

/** Makes a figure's component. A fault in the drawing stays inside the frame, and a drag does not render the frame again. */
export function framed<State, Props extends object>(
  figure: FigureModel<State>,
  Drawing: ComponentType<Props>,
  frame: Frame,
): ComponentType<Props> {
  return function Framed(props) {
    return (
      <Figure figure={figure} {...frame}>
        <Drawing {...props} />
      </Figure>
    );
  };
}
