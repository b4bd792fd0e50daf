import type { ReactNode } from 'react';
import { InlineAction } from '@/components/model/InlineAction';
import { HEAD_PANE } from './HeadsView';
import styles from './lab.module.css';
import { look } from './state';
import type { Lab } from './useLab';

function showPlane(): void {
  look({ tab: 'plane' });
  document.getElementById(HEAD_PANE)?.scrollIntoView({ block: 'nearest' });
}

function adviceFor({ inputs, config }: Lab): ReactNode {
  if (inputs.view === 'compare')
    return 'First, write two sentences that share a word. Then compare its vectors.';
  if (!inputs.predict) return 'First, type a sentence. Then press any entry of Q, K or V to trace it.';
  if (config.rotaryBase) return 'First, type a sentence. Then press a square to see what that head does.';
  return (
    <>
      First, <InlineAction onClick={showPlane}>drag a real query</InlineAction> and watch the next word
      change. Then type your own sentence.
    </>
  );
}

export function FirstStep({ lab }: { lab: Lab }): ReactNode {
  return <p className={`screen-only ${styles.firstStep}`}>{adviceFor(lab)}</p>;
}
