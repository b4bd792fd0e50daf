'use client';
import type { ReactNode } from 'react';
import { Arcs, type Link, linksFrom } from '@/components/figures/attention/Arcs';
import { Panel } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Switch } from '@/components/ui/Switch';
import { Panels, Stack } from '@/components/ui/layout';
import { VOCABULARY, runCircuit } from '@/lib/attention/induction';
import { continueAList } from './definitions';
import { LastWord, Prediction } from './parts';

const ZERO = [
  [0, 0],
  [0, 0],
];
const isStrong = ({ weight }: Link): boolean => weight > 0.1;

function Drawing(): ReactNode {
  const [{ last, ablated }, , bind] = useFigure(continueAList);
  const run = runCircuit([...VOCABULARY, last], ablated ? { wv: ZERO } : {});
  const { tokens, first, second } = run;
  const [reader, [weights]] = [tokens.length - 1, second.weights];
  const steps = first.weights
    .flatMap((row, query) => (query > 0 ? linksFrom(query, row) : []))
    .filter(isStrong);
  return (
    <Stack>
      <LastWord {...bind('last')} />
      <Prediction run={run} />
      <Panels count={2}>
        <Panel title={ablated ? 'Head 1 is ablated, and writes nothing' : 'Head 1, for every token'}>
          <Arcs words={tokens} links={ablated ? [] : steps} />
        </Panel>
        <Panel title="Head 2, for the last token">
          <Arcs words={tokens} links={linksFrom(reader, weights).filter(isStrong)} {...{ reader, weights }} />
        </Panel>
      </Panels>
      <Switch {...bind('ablated')}>Ablate head 1</Switch>
    </Stack>
  );
}

export const ContinueAList = framed(continueAList, Drawing, {
  width: 'wide',
  convention: 'row',
  caption:
    'An arrow leads from a token to a token that it attends to. Head 2 attends to the word that followed the earlier copy of the last word. Now ablate head 1, which removes its output. Head 2 can no longer find that word, although its own matrices are unchanged.',
});
