import { type ReactNode, useEffect } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import styles from './Homework.module.css';

/** Stays at the top of the window, wherever the student types, while storage refuses their answers. */
export function UnsavedWarning({ hasAnswers }: { hasAnswers: boolean }): ReactNode {
  useEffect(() => {
    if (!hasAnswers) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [hasAnswers]);

  const goToHandIn = (): void => document.getElementById('hand-it-in')?.scrollIntoView();
  return (
    <div className={`screen-only ${styles.unsaved}`}>
      <Notice error actions={hasAnswers && <Button onClick={goToHandIn}>Go to the hand-in</Button>}>
        This browser cannot save your answers: its storage is full or blocked. Download or copy the hand-in
        before you leave.
      </Notice>
    </div>
  );
}
