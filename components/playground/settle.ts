// Decides what a paste means for the scene. This brings in the parsers, so it is imported on first need.
import { settlePaste, textOf } from '@/components/matrix/settlePaste';
import type { Pasted } from '@/lib/paste/target';
import { type PasteEffect, placeJson, placeNames, placeOffer } from '@/lib/scene/paste/place';
import { placeSeveral, readSeveral } from '@/lib/scene/paste/several';
import { targetOf } from '@/lib/scene/paste/target';
import { type MatrixKey, type Scene, isTokenKey } from '@/lib/scene/scene';
import { confirmSeveral } from './SeveralPreview';

/** Gives nothing if the reader has cancelled, or if the cell has taken the text. */
export async function settle(
  pasted: Pasted,
  scene: Scene,
  key: MatrixKey,
  box?: HTMLInputElement,
): Promise<PasteEffect | undefined> {
  const text = textOf(pasted);
  const token = box?.dataset.tokenName;
  const isName = token !== undefined && isTokenKey(key);
  const effect = placeJson(text) ?? (isName ? placeNames(text, scene, key, Number(token)) : undefined);
  if (effect) return effect;

  const several = readSeveral(text);
  if (several && 'refusal' in several) return several;
  if (several) {
    const conv = await confirmSeveral(several, scene.conv);
    return conv && placeSeveral(several, conv);
  }
  const outcome = await settlePaste(text, targetOf(key), isName ? undefined : box);
  return outcome && ('refusal' in outcome ? outcome : placeOffer(outcome, key));
}
