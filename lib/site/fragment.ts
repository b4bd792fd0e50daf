/** A link's keys and values, in order. A key may repeat. */
export type FragmentEntries = readonly (readonly [key: string, value: string])[];

export const LINK_VERSION = '1';

/** Reads `#a=1&b=2`. A bare `+` stays a plus, since hand-written links hold sums; bad escapes stay as typed. */
export function readFragment(hash: string): URLSearchParams {
  return new URLSearchParams(hash.replace(/^#/, '').replaceAll('+', '%2B'));
}

/** Writes `#v=1&…`, leaving the separators of a matrix readable. */
export function writeFragment(entries: FragmentEntries): string {
  const pairs = [['v', LINK_VERSION], ...entries].map(([key, value]) => [key, value]);
  const encoded = new URLSearchParams(pairs).toString().replaceAll('+', '%20');
  return `#${encoded.replace(/%(2C|3B|2F|28|29)/g, decodeURIComponent)}`;
}
