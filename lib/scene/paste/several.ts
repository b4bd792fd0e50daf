// One paste that holds several named matrices, one after another or side by side.
import type { Convention } from '@/lib/attention/convention';
import { Refusal, countNumbers, orRefusal } from '@/lib/paste/account';
import { type Offer, readPaste } from '@/lib/paste/read';
import { listed } from '@/lib/site/words';
import { withGiven, withConvention } from '../edits';
import { type MatrixKey, type Scene, isRole, symbolOf } from '../scene';
import { keyNamed } from './names';
import { type PasteEffect, placeOffer } from './place';
import { targetOf } from './target';

export interface Several {
  matrices: { key: MatrixKey; offer: Offer }[];
  leftOut: string[];
}

interface Piece {
  name: string;
  text: string;
}

const LABEL = /(?<![\p{L}\d_.\\])(?:self\.)?"?([\p{L}\\][\p{L}\d_^{}\\]{0,40})"?[ \t]*[:=](?!=)/gu;
const ROW = /\[[^[\]]*\][\s,\])]*/g;

const depthOf = (text: string): number =>
  (text.match(/[[(]/g)?.length ?? 0) - (text.match(/[\])]/g)?.length ?? 0);

/** The first piece has no name: it is what stands before the first label. */
function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [{ name: '', text: '' }];
  const extend = (piece: Piece, more: string): string => (piece.text += more);
  for (const line of text.split(/\r\n?|\n/)) {
    const open = pieces.filter((piece) => depthOf(piece.text) > 0);
    const rows = line.match(ROW) ?? [];
    if (open.length > 1) {
      if (rows.length !== open.length || line.replace(ROW, '').trim())
        throw new Refusal(
          'These matrices stand side by side, but their rows do not line up. Copy one at a time.',
        );
      open.forEach((piece, at) => extend(piece, `${rows[at]}\n`));
      continue;
    }
    let from = 0;
    for (const { 0: label, 1: name, index } of line.matchAll(LABEL)) {
      const last = pieces[pieces.length - 1];
      // Inside brackets, an unknown name is a setting such as dtype.
      if (!keyNamed(name) && depthOf(last.text + line.slice(from, index)) > 0) continue;
      extend(last, `${line.slice(from, index)}\n`);
      pieces.push({ name, text: '' });
      from = index + label.length;
    }
    extend(pieces[pieces.length - 1], `${line.slice(from)}\n`);
  }
  return pieces;
}

/** Gives nothing unless the text names two or more of a head's matrices. */
export function readSeveral(source: string): Several | { refusal: string } | undefined {
  const text = source.trim().replace(/^\{([^]*)\}$/, '$1');
  const names = new Set([...text.matchAll(LABEL)].map(([, name]) => keyNamed(name)).filter(Boolean));
  // A list of labelled rows may have tokens called x, q or k.
  if (names.size < 2 || !/\[\s*\[|;|\\\\|\d\s*\n\s*[-−\d]/.test(text)) return undefined;
  return orRefusal(() => {
    const pieces = piecesOf(text).map((piece) => ({
      ...piece,
      key: countNumbers(piece.text) > 0 ? keyNamed(piece.name) : undefined,
    }));
    // Beside the maps, Q, K and V are their results.
    const hasMaps = pieces.some(({ key }) => key === 'wq' || key === 'wk' || key === 'wv');
    const several: Several = { matrices: [], leftOut: [] };
    for (const { key, name, text: body } of pieces) {
      if (!key || (hasMaps && isRole(key))) {
        if (/[\p{L}\d]/u.test(name + body)) several.leftOut.push(`${name && `${name} = `}${body.trim()}`);
        continue;
      }
      if (several.matrices.some((earlier) => earlier.key === key))
        throw new Refusal(`This holds ${symbolOf(key)} twice. Copy only one of them.`);
      const offer = readPaste(body.replace(/[\s,]+$/, ''), targetOf(key));
      if ('refusal' in offer) throw new Refusal(`In ${name}: ${offer.refusal}`);
      several.matrices.push({ key, offer });
      several.leftOut.push(...offer.leftOut);
    }
    return several.matrices.length > 0 ? several : undefined;
  });
}

/** `conv` is the convention in which the pasted maps are written. */
export function placeSeveral({ matrices }: Several, conv: Convention): PasteEffect {
  function change(scene: Scene): Scene {
    const hasTokensOrMaps = matrices.some(({ key }) => ['x', 'wq', 'wk', 'wv'].includes(key));
    const start = withConvention(hasTokensOrMaps && scene.q ? withGiven(scene, false) : scene, conv);
    return matrices.reduce<Scene>((next, { key, offer }) => placeOffer(offer, key).change(next), {
      ...start,
      view: 'head',
    });
  }
  return { change, note: `Pasted ${listed(matrices.map(({ key }) => symbolOf(key)))}.` };
}
