// What the reader entered on each page, for as long as the tab lives.
import { pagePath } from './paths';
import { readStored, writeStored } from './storage';

export interface Kept {
  /** The fragment that reopens it. */
  fragment: string;
  /** Names one line of work: a followed link, or a bare start, with all the edits made to it since. */
  line: number;
}

/** The longest fragment that is written anywhere. It is many times what any page's own limits need. */
export const LONGEST_FRAGMENT = 250_000;

const PREFIX = 'qkv-atlas:entered:';

function lengthOfTexts(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce<number>((total, part) => total + lengthOfTexts(part), 0);
}

/** A state's fragment, unless that is too long. A huge text is told by its length, without the work of encoding it. */
export function boundedFragment<State>(state: State, write: (state: State) => string): string | undefined {
  if (lengthOfTexts(state) > LONGEST_FRAGMENT) return undefined;
  const fragment = write(state);
  return fragment.length > LONGEST_FRAGMENT ? undefined : fragment;
}

export function recall(id: string): Kept | undefined {
  const [, line, fragment] =
    /^(\d+)(#.*)$/s.exec(readStored('sessionStorage', PREFIX + pagePath() + id) ?? '') ?? [];
  return fragment === undefined ? undefined : { fragment, line: Number(line) };
}

/** Where storage is blocked or full, the address still holds the part that was changed last. */
export function keep(id: string, { line, fragment }: Kept): void {
  writeStored('sessionStorage', PREFIX + pagePath() + id, line + fragment);
}

/** For an inline script: an expression that is true if the part will not open as it was exported. It throws where storage is blocked. */
export function willReopen(id: string): string {
  return `location.hash.includes('=') || sessionStorage.getItem('${PREFIX}' + location.pathname + '${id}')`;
}
