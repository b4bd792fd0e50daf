// Which source each piece will come from, and in which requests.
import { group } from 'd3-array';
import { release } from '@/lib/site/release';
import { weightsError } from '../problem';
import type { Download } from '../provenance';
import { type Piece, bytesOf, lighten, totalBytes } from './pieces';
import type { PieceSource } from './source';

/** One request. */
export interface Errand {
  /** One piece, or a run of neighbours in the token table. */
  pieces: Piece[];
  /** What is fetched for them: the piece itself, the whole run, or the exact numbers that a light piece is made from. */
  fetched: Piece;
  source: PieceSource;
  /** `fetched` is in the browser's cache, so the source should not be needed. */
  isCached?: boolean;
}

/** The hub counts requests, and the token table is over 3,000 pieces. */
const LONGEST_RANGE_BYTES = 8e6;

export const isFromHub = ({ source }: Errand): boolean => source.origin === 'hub';

async function errandFor(
  piece: Piece,
  sources: readonly PieceSource[],
  cached: ReadonlySet<string>,
): Promise<Errand> {
  for (const fetched of piece.exact ? [piece, piece.exact] : [piece]) {
    for (const source of sources) {
      if (await source.has(fetched))
        return { pieces: [piece], fetched, source, isCached: cached.has(fetched.name) };
    }
  }
  throw weightsError(`No source has ${piece.name}.`);
}

function joinNeighbours(errands: readonly Errand[]): Errand[] {
  const joined: Errand[] = [];
  for (const errand of errands) {
    const last = joined.at(-1);
    const [before = [], after = []] = [last?.fetched.rows, errand.fetched.rows];
    const follows =
      last?.fetched.tensor === errand.fetched.tensor && before[before.length - 1] + 1 === after[0];
    if (follows && !last.isCached && !errand.isCached && bytesOf(last.fetched) < LONGEST_RANGE_BYTES) {
      last.pieces.push(...errand.pieces);
      last.fetched = { ...last.fetched, rows: [...before, ...after] };
    } else joined.push(errand);
  }
  return joined;
}

/**
 * Spreads the token table's small pieces evenly among the rest. Every request leaves garbage in the browser, and only
 * the large ones prompt it to collect any.
 */
function interleave(errands: readonly Errand[]): Errand[] {
  const kinds = group(errands, ({ fetched }) => Boolean(fetched.rows)).values();
  const placed = [...kinds].flatMap((kind) =>
    kind.map((errand, index) => ({ errand, at: index / kind.length })),
  );
  return placed.sort((a, b) => a.at - b.at).map(({ errand }) => errand);
}

/** The hub comes last, so that its faults leave lacking only what no one else has. */
export async function plan(
  pieces: readonly Piece[],
  sources: readonly PieceSource[],
  cached: ReadonlySet<string>,
): Promise<Errand[]> {
  const errands = await Promise.all(pieces.map((piece) => errandFor(piece, sources, cached)));
  return [
    ...interleave(errands.filter((errand) => !isFromHub(errand))),
    ...joinNeighbours(errands.filter(isFromHub)),
  ];
}

/** The errand's pieces, from what was fetched for them, which is used up. */
export function partsOf({ pieces, fetched }: Errand, bytes: Uint8Array): Uint8Array[] {
  if (pieces[0] === fetched) return [bytes];
  let end = 0;
  const parts = pieces.map((piece) => {
    const own = bytes.subarray(end, (end += bytesOf(piece.exact ?? piece)));
    return piece.isLight ? lighten(piece, own) : own.slice();
  });
  release(bytes);
  return parts;
}

export function downloadOf(errands: readonly Errand[]): Download {
  const addUp = (some: Errand[]): Download => ({
    bytes: totalBytes(some.map(({ fetched }) => fetched)),
    pieces: some.flatMap(({ pieces }) => pieces.map(({ name }) => name)),
  });
  const needed = errands.filter(({ isCached }) => !isCached);
  const ofHub = needed.filter(isFromHub);
  return {
    ...addUp(needed),
    hub: ofHub.length > 0 ? { host: ofHub[0].source.name, ...addUp(ofHub) } : undefined,
  };
}
