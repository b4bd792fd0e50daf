import { readPlainNumber } from './plain';
import { type Reader, type Reading, invalid, unfinished } from './reading';

/** Reads what was typed in a cell. The expression parser is fetched the first time that it is needed. */
export async function readNumber(text: string): Promise<Reading> {
  const plain = readPlainNumber(text);
  if (plain) return plain;
  const parser = await import('./expression').catch(() => undefined);
  return (
    parser?.readExpression(text) ??
    invalid('Formulas could not be loaded. Check the connection, or type a decimal.')
  );
}

export const readPlain: Reader = (text) => readPlainNumber(text) ?? unfinished('Reading the formula.');

/** A reader that knows these texts, having waited for the formula parser if one of them needs it. */
export async function readerOf(texts: readonly string[]): Promise<Reader> {
  const read = async (text: string): Promise<[string, Reading]> => [text, await readNumber(text)];
  const readings = new Map(await Promise.all([...new Set(texts)].map(read)));
  return (text) => readings.get(text) ?? readPlain(text);
}
