import { imported, messageOf } from '@/lib/site/missingScript';
import { readPlainNumber } from './plain';
import { type Reader, type Reading, invalid, unfinished } from './reading';

/** The expression parser is fetched the first time that it is needed. */
async function read(text: string): Promise<Reading> {
  return (
    readPlainNumber(text) ??
    (await imported('The script that reads formulas', import('./expression'))).readExpression(text)
  );
}

/** Reads what was typed in a cell. If the parser does not arrive, that is the cell's fault. */
export function readNumber(text: string): Promise<Reading> {
  return read(text).catch((error: unknown) => invalid(messageOf(error)));
}

export const readPlain: Reader = (text) => readPlainNumber(text) ?? unfinished('Reading the formula.');

/** A reader that knows these texts, for grading. It fails if the parser does not arrive, which is no fault of an answer. */
export async function readerOf(texts: readonly string[]): Promise<Reader> {
  const entry = async (text: string): Promise<[string, Reading]> => [text, await read(text)];
  const readings = new Map(await Promise.all([...new Set(texts)].map(entry)));
  return (text) => readings.get(text) ?? readPlain(text);
}
