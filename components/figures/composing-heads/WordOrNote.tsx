'use client';
import type { ReactNode } from 'react';
import { Words } from '@/components/figures/attention/Arcs';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import { Segmented } from '@/components/ui/Segmented';
import { Panels, Stack } from '@/components/ui/layout';
import { VOCABULARY, runCircuit } from '@/lib/attention/induction';
import { wordOrNote } from './definitions';
import styles from './figures.module.css';
import { LastWord, Prediction, WORD_VIEW, keysAndQuery } from './parts';

const PLANES = [
  { value: 'word', label: 'the word' },
  { value: 'note', label: 'the note' },
] as const;

function Drawing(): ReactNode {
  const [{ last, reads }, , bind] = useFigure(wordOrNote);
  const run = runCircuit([...VOCABULARY, last], { keysRead: reads });
  return (
    <Stack>
      <Words words={run.tokens} weights={run.second.weights[0]} reader={run.tokens.length - 1} />
      <Panels count={2} centred>
        <Plane
          name="Query and keys of head 2"
          className={styles.plane}
          home={WORD_VIEW}
          arrows={keysAndQuery(run)}
        />
        <Stack>
          <Segmented name="The keys read" labelled options={PLANES} {...bind('reads')} />
          <Prediction run={run} />
          <LastWord {...bind('last')} />
        </Stack>
      </Panels>
    </Stack>
  );
}

export const WordOrNote = framed(wordOrNote, Drawing, {
  convention: 'row',
  caption:
    'Let the keys read the note. The query does not move, but each token’s key becomes the vector of the word before it. The first two tokens have none of the four words before them, so their keys move to the origin, or very near it.',
});
