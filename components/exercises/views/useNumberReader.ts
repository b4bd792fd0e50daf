import { useEffect, useState } from 'react';
import { readPlainNumber } from '@/lib/numbers/plain';
import { readNumber } from '@/lib/numbers/read';
import { type Reading, unfinished } from '@/lib/numbers/reading';

type Reader = (text: string) => Reading;

const readPlain: Reader = (text) => readPlainNumber(text) ?? unfinished('Reading the formula.');

/** A reader that knows these texts, having waited for the formula parser if one of them needs it. */
export async function readerOf(texts: readonly string[]): Promise<Reader> {
  const readings = await Promise.all(texts.map(readNumber));
  return (text) => readings[texts.indexOf(text)] ?? readPlain(text);
}

/** Reads plain numbers at once, and formulas as soon as the parser has arrived. */
export function useNumberReader(texts: readonly string[]): Reader {
  const [reader, setReader] = useState({ read: readPlain });
  const formulas = texts.filter((text) => !readPlainNumber(text)).join('\n');
  useEffect(() => {
    if (formulas === '') return;
    let isWanted = true;
    void readerOf(formulas.split('\n')).then((read) => isWanted && setReader({ read }));
    return () => {
      isWanted = false;
    };
  }, [formulas]);
  return reader.read;
}
