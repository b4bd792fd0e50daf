/** A link's keys and values, in order. A key may repeat. */
export type FragmentEntries = readonly (readonly [key: string, value: string])[];

export const LINK_VERSION = '1';

/** Whether a fragment holds keys and values, and is not an anchor. */
export function isLink(hash: string): boolean {
  return hash.includes('=');
}

/**
 * Reads `#a=1&b=2`, also as it is copied from HTML, with `&amp;`. A bare `+` stays a plus, since hand-written links hold
 * sums; bad escapes stay as typed.
 */
export function readFragment(hash: string): URLSearchParams {
  return new URLSearchParams(hash.replace(/^#/, '').replaceAll('&amp;', '&').replaceAll('+', '%2B'));
}

/** In a deck, the key that names the step whose figure a link is for. */
export const STEP_KEY = 'at';

/** The id of the place, step, figure or exercise that a fragment leads to. Empty if it names none. */
export function idNamedBy(hash: string): string {
  const link = readFragment(hash);
  if (!isLink(hash)) return [...link.keys()][0] ?? '';
  const step = link.get(STEP_KEY);
  if (step !== null) return step;
  return link.has('figure') ? `figure-${link.get('figure')}` : (link.get('exercise') ?? '');
}

/**
 * Begins the key of something that the reader has put aside, such as a bias that is switched off. Such a key is kept
 * with the tab's inputs and left out of every address, so that a link holds only what its sender sees.
 */
export const ASIDE = 'aside.';

export function withoutAside(fragment: string): string {
  return fragment
    .split('&')
    .filter((pair) => !pair.startsWith(ASIDE))
    .join('&');
}

/** Writes `#v=1&…`, leaving the separators of a matrix readable. */
export function writeFragment(entries: FragmentEntries): string {
  const pairs = [['v', LINK_VERSION], ...entries].map(([key, value]) => [key, value]);
  const encoded = new URLSearchParams(pairs).toString().replaceAll('+', '%20');
  return `#${encoded.replace(/%(2C|3A|3B|2F|28|29)/g, decodeURIComponent)}`;
}
