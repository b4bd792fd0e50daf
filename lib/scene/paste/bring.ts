// The way in for pasted text and opened files. It is small, so that a refusal for size waits for nothing.
import { formatCount } from '@/lib/numbers/format';
import { MAX_NUMBER_LENGTH } from '@/lib/numbers/reading';
import { readFile } from '@/lib/site/readFile';
import type { GridKey } from '../scene';
import type { Placement } from './place';

const MAX_LENGTH = 1_000_000;

function tooLarge(size: number, unit: string): Placement {
  return {
    refusal: `Too large: that is ${formatCount(size)} ${unit}, and the limit is ${formatCount(MAX_LENGTH)} (1 MB).`,
  };
}

/** Whether a paste is one number or formula, which its cell takes as if it were typed. */
export function isOneCell(text: string): boolean {
  return (
    text.length <= MAX_NUMBER_LENGTH &&
    !/[\n\r\t;[{&\\]|,\D|,.*[,.]|\..*,|[\d.)] +[-−]?[\d.]/.test(text.trim())
  );
}

export async function bringText(text: string, key: GridKey): Promise<Placement> {
  if (text.length > MAX_LENGTH) return tooLarge(text.length, 'characters');
  const reader = await import('./place').catch(() => undefined);
  return (
    reader?.placeText(text, key) ?? {
      refusal: 'The reader could not be loaded. Check the connection, and try again.',
    }
  );
}

export async function bringFile(file: File, key: GridKey): Promise<Placement> {
  if (file.size > MAX_LENGTH) return tooLarge(file.size, 'bytes');
  const text = await readFile(file);
  return text === undefined ? { refusal: 'The file could not be read.' } : bringText(text, key);
}
