// Brings pasted text and opened files into the scene.
import { PASTE_READER } from '@/components/matrix/paste';
import { type Target, sizeRefusal } from '@/lib/paste/target';
import { MAX_WIDTH, type MatrixKey, isTokenKey, maxRowsOf, titleOf } from '@/lib/scene/scene';
import { imported, messageOf } from '@/lib/site/missingScript';
import { readFile } from '@/lib/site/readFile';
import { currentScene, place } from './session';

export function targetOf(key: MatrixKey): Target {
  return { title: titleOf(key), rows: maxRowsOf(key), columns: MAX_WIDTH, hasNames: isTokenKey(key) };
}

/** `box` is what the text was pasted on: a cell, or the name of a token. */
export async function bringText(text: string, key: MatrixKey, box?: HTMLInputElement): Promise<void> {
  const refusal = sizeRefusal(text.length, 'characters');
  if (refusal) return place({ refusal });
  const loaded = await imported(
    PASTE_READER,
    Promise.all([import('@/lib/scene/paste/place'), import('@/components/matrix/settlePaste')]),
  ).catch((error: unknown) => place({ refusal: messageOf(error) }));
  if (!loaded) return;
  const [{ placeJson, placeNames, placeOffer }, { settlePaste }] = loaded;

  const token = box?.dataset.tokenName;
  const isName = token !== undefined && isTokenKey(key);
  const placement =
    placeJson(text) ?? (isName ? placeNames(text, currentScene(), key, Number(token)) : undefined);
  if (placement) return place(placement);
  const outcome = await settlePaste(text, targetOf(key), isName ? undefined : box);
  if (outcome) place('refusal' in outcome ? outcome : placeOffer(outcome, key));
}

export async function bringFile(file: File, key: MatrixKey): Promise<void> {
  const refusal = sizeRefusal(file.size, 'bytes');
  if (refusal) return place({ refusal });
  const text = await readFile(file);
  return text === undefined ? place({ refusal: 'The file could not be read.' }) : bringText(text, key);
}
