import { useEffect, useState } from 'react';
import { readPlainNumber } from '@/lib/numbers/plain';
import { readPlain, readerOf } from '@/lib/numbers/read';
import type { Reader } from '@/lib/numbers/reading';

/** Reads plain numbers at once, and formulas as soon as the parser has arrived. */
export function useNumberReader(texts: readonly string[]): Reader {
  const [reader, setReader] = useState({ read: readPlain });
  const formulas = texts.filter((text) => !readPlainNumber(text)).join('\n');
  useEffect(() => {
    if (formulas === '') return;
    let isWanted = true;
    // If the parser does not arrive, the cell and the check both say so.
    readerOf(formulas.split('\n')).then(
      (read) => isWanted && setReader({ read }),
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [formulas]);
  return reader.read;
}
