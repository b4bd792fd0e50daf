import { readPlainNumber } from './plain';
import { type Reading, invalid } from './reading';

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
