import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { countNumbers } from '@/lib/paste/account';
import { textOfMathHtml } from '@/lib/paste/mathHtml';
import { type Offer, type PasteReading, readPaste } from '@/lib/paste/read';
import type { Pasted, Target } from '@/lib/paste/target';
import { PastePreview } from './PastePreview';

/** The dialog has a root of its own, so that no figure's styles or pointer handlers reach it. */
export function askInDialog<T>(
  dialog: (accept: (answer: T) => void, close: () => void) => ReactNode,
): Promise<T | undefined> {
  const host = document.body.appendChild(document.createElement('div'));
  const root = createRoot(host);
  let accepted: T | undefined;
  return new Promise((resolve) => {
    function close(): void {
      root.unmount();
      host.remove();
      resolve(accepted);
    }
    root.render(dialog((answer) => (accepted = answer), close));
  });
}

function ask(text: string, target: Target, first: PasteReading): Promise<Offer | undefined> {
  return askInDialog((onAccept, onClose) => <PastePreview {...{ text, target, first, onAccept, onClose }} />);
}

export function textOf({ text, mathHtml }: Pasted): string {
  return mathHtml ? textOfMathHtml(mathHtml) : text;
}

/** Reads the text, and asks first if it is in doubt. Gives nothing if there is no more for the caller to do. */
export async function settlePaste(
  text: string,
  target: Target,
  cell?: HTMLInputElement,
): Promise<PasteReading | undefined> {
  const first = readPaste(text, target);
  // Only the playground has a line for messages. Elsewhere the dialog shows a refusal, and any number left out.
  const needsDialog =
    'refusal' in first
      ? target.isFixed
      : first.doubts.length > 0 || (target.isFixed && countNumbers(first.leftOut.join(' ')) > 0);
  const outcome = needsDialog ? await ask(text, target, first) : first;
  if (!cell || !outcome || 'refusal' in outcome || !outcome.isOneDecimal) return outcome;
  cell.setRangeText(outcome.grid[0][0].text, 0, cell.value.length, 'end');
  cell.dispatchEvent(new Event('input', { bubbles: true }));
  return undefined;
}
