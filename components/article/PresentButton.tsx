import { type ReactNode, useSyncExternalStore } from 'react';
import { ToolButton } from '@/components/ui/ToolButton';
import styles from './Deck.module.css';

function watchScreen(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

function stateOfScreen(): 'full' | 'window' | 'refused' {
  if (!document.fullscreenEnabled) return 'refused';
  return document.fullscreenElement ? 'full' : 'window';
}

/** Takes the whole page full screen, so that it stays there from step to step. */
export function PresentButton(): ReactNode {
  const screen = useSyncExternalStore(watchScreen, stateOfScreen, () => 'window');
  if (screen === 'refused') return null;
  const isFull = screen === 'full';

  function toggle(): void {
    // Where the browser refuses, the deck still fills the window.
    (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => undefined,
    );
  }

  return (
    <ToolButton icon={isFull ? 'close' : 'expand'} className={styles.present} onClick={toggle}>
      {isFull ? 'Leave full screen' : 'Full screen'}
    </ToolButton>
  );
}
