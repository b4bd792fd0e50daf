import { type ReactNode, use, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import styles from './Figure.module.css';
import { StageContext } from './Stage';
import { DeckStep } from './deckStep';

/** One quiet button that shows the tools beside it. A presenter has them out from the start. */
export function ToolTray({ children }: { children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isPresented = [use(StageContext).isFull, use(DeckStep)].some(Boolean);
  return (
    <div className={`screen-only ${styles.tools}`}>
      {!isPresented && (
        <Button
          look="quiet"
          aria-label="Tools"
          title="Tools"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon name="more" />
        </Button>
      )}
      <div hidden={!isOpen && !isPresented}>{children}</div>
    </div>
  );
}
