import type { ReactNode } from 'react';
import { InlineAction } from '@/components/model/InlineAction';
import { isRecordedText } from '@/lib/model/recorded/subjects';
import { HEAD_PANE } from './HeadsView';
import styles from './lab.module.css';
import { look } from './state';
import type { Lab } from './useLab';

function showPlane({ inputs, next }: Lab): void {
  // Without the model, a sentence of the reader's own has queries only in layer 0.
  const isShallow = next.problem?.offers && !inputs.texts.every(isRecordedText);
  look({ tab: 'plane', ...(isShallow && { layer: 0 }) });
  document.getElementById(HEAD_PANE)?.scrollIntoView({ block: 'nearest' });
}

function adviceFor(lab: Lab): ReactNode {
  const { inputs, config } = lab;
  if (inputs.view === 'compare')
    return 'First, write two sentences that share a word. Then compare its vectors.';
  if (!inputs.predict) return 'First, type a sentence. Then press any entry of Q, K or V to trace it.';
  if (config.rotaryBase) return 'First, type a sentence. Then press a square to see what that head does.';
  return (
    <>
      First, <InlineAction onClick={() => showPlane(lab)}>drag a real query</InlineAction> and watch the next
      word change. Then type your own sentence.
    </>
  );
}

export function FirstStep({ lab }: { lab: Lab }): ReactNode {
  return <p className={`screen-only ${styles.firstStep}`}>{adviceFor(lab)}</p>;
}
