// Brings pasted text and opened files into the scene.
import { PASTE_READER } from '@/components/matrix/paste';
import { type Pasted, sizeRefusal } from '@/lib/paste/target';
import type { MatrixKey } from '@/lib/scene/scene';
import { imported, messageOf } from '@/lib/site/missingScript';
import { readFile } from '@/lib/site/readFile';
import { currentScene, place } from './session';

/** `box` is what the text was pasted on: a cell, or the name of a token. */
export async function bringText(pasted: Pasted, key: MatrixKey, box?: HTMLInputElement): Promise<void> {
  const refusal = sizeRefusal((pasted.mathHtml ?? pasted.text).length, 'characters');
  if (refusal) return place({ refusal });
  const loaded = await imported(PASTE_READER, import('./settle')).catch((error: unknown) =>
    place({ refusal: messageOf(error) }),
  );
  const effect = await loaded?.settle(pasted, currentScene(), key, box);
  if (effect) place(effect, { isOwn: true });
}

export async function bringFile(file: File, key: MatrixKey): Promise<void> {
  const refusal = sizeRefusal(file.size, 'bytes');
  if (refusal) return place({ refusal });
  const text = await readFile(file);
  return text === undefined ? place({ refusal: 'The file could not be read.' }) : bringText({ text }, key);
}
