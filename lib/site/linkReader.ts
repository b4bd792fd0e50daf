import { readWhole } from '@/lib/numbers/whole';
import { LINK_VERSION, readFragment } from './fragment';
import { listed, quoted } from './words';

/** Reads any link's keys. It opens what it can, and keeps a sentence about each part that it could not use. */
export class LinkReader {
  readonly keys: URLSearchParams;
  readonly faults: string[] = [];
  /** The key `v` is the version, but the playground also names its values so. This is the `v` that is not the version. */
  readonly secondV: string | null;

  constructor(link: string | Readonly<Record<string, string>> = '') {
    this.keys = typeof link === 'string' ? readFragment(link) : new URLSearchParams(link);
    const all = this.keys.getAll('v');
    const versionAt = all.findIndex((text) => !/[,;]/.test(text));
    this.secondV = all.find((_, at) => at !== versionAt) ?? null;
    const version = all[versionAt]?.trim() ?? LINK_VERSION;
    if (version !== LINK_VERSION)
      this.faults.push(
        `The link is in version ${quoted(version)}, but this site reads only version ${LINK_VERSION}.`,
      );
  }

  /** `why` goes on from the value, and `instead` is what is used in its place. Without one, it is left out. */
  refuse(key: string, text: string, why: string, instead?: string): void {
    const outcome = instead === undefined ? 'It was left out.' : `It is taken as ${instead}.`;
    this.faults.push(`The link’s ${key} is ${quoted(text)}, ${why}. ${outcome}`);
  }

  /** A key that is missing takes the fallback. So does one that breaks the `rule`, and that is reported. */
  value<T, Fallback>(
    key: string,
    parse: (text: string) => T | undefined,
    rule: string,
    fallback: Fallback,
  ): T | Fallback {
    const text = this.keys.get(key);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) this.refuse(key, text, `not ${rule}`, fallback?.toString());
    return value ?? fallback;
  }

  choice<const T extends string | number>(
    key: string,
    options: readonly T[],
    fallback: NoInfer<T> = options[0],
  ): T {
    const find = (text: string): T | undefined =>
      options.find((option) => String(option) === text.trim().toLowerCase());
    return this.value(key, find, listed(options.map(String), 'disjunction'), fallback);
  }

  flag(key: string, fallback = false): boolean {
    return this.choice(key, [0, 1], fallback ? 1 : 0) === 1;
  }

  whole<Fallback>(key: string, least: number, most: number, fallback: Fallback): number | Fallback {
    return this.value(
      key,
      (text) => readWhole(text, least, most),
      `a whole number from ${least} to ${most}`,
      fallback,
    );
  }

  /** The first `most` of a key's items, or of its characters. */
  atMost<T>(key: string, items: readonly T[], most: number, unit: string): T[] {
    if (items.length > most)
      this.faults.push(
        `The link’s ${key} has ${items.length} ${unit}, and the limit is ${most}. The rest were left out.`,
      );
    return items.slice(0, most);
  }
}
