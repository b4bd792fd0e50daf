import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import styles from './PastePreview.module.css';

interface Props {
  title: string;
  /** Absent while there are no numbers to accept. */
  onAccept?: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a paste is used. Enter accepts it, or closes a refusal. */
export function PasteDialog({ title, onAccept, onClose, children }: Props): ReactNode {
  const mainButton = useRef<HTMLButtonElement>(null);
  useEffect(() => mainButton.current?.focus({ preventScroll: true }), []);
  return (
    <Dialog title={title} onClose={onClose}>
      <form method="dialog" className={styles.preview} onSubmit={onAccept}>
        {children}
        <div className={styles.actions}>
          <Button
            ref={onAccept ? undefined : mainButton}
            onClick={(event) => event.currentTarget.closest('dialog')?.close()}
          >
            Cancel
          </Button>
          <Button ref={onAccept && mainButton} type="submit" look="primary" disabled={!onAccept}>
            Use these numbers
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
