'use client';
import type { ReactNode } from 'react';
import { WORD_VIEW, wordArrow } from '@/components/figures/attention/wordArrows';
import { winners } from '@/components/figures/attention/wording';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { VectorLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Switch } from '@/components/ui/Switch';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { ROLES, runHead } from '@/lib/attention/head';
import { TOY, WORDS } from '@/lib/attention/toyHead';
import { range, sum } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { keptRows } from './definitions';
import styles from './figures.module.css';

function Drawing(): ReactNode {
  const [{ tokens, cache }, , bind] = useFigure(keptRows);
  const last = tokens - 1;
  const head = runHead({ ...TOY, x: TOY.x.slice(0, tokens), mask: 'causal' });
  const isKept = (word: number): boolean => cache && word < last;
  const keys = head.k.map((to, word): ArrowSpec => ({
    ...wordArrow('k', word, to),
    look: isKept(word) ? 'dot' : 'bold',
  }));
  const computed = range(tokens).map((step) => (cache ? 1 : step + 1));
  return (
    <Panels count={2} centred>
      <Plane
        name="The keys so far, and the newest query"
        className={styles.plane}
        home={WORD_VIEW}
        arrows={[wordArrow('q', last, head.q[last]), ...keys]}
      />
      <Stack>
        <Row>
          <Slider name="Tokens" {...bind('tokens')} />
          <Switch {...bind('cache')}>Cache</Switch>
        </Row>
        <table aria-label="Rows at this step" className={styles.rows}>
          <thead>
            <tr>
              <td />
              {ROLES.map((role) => (
                <th key={role} scope="col">
                  <VectorLetter of={role} />
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {WORDS.map((label, word) => (
              <tr key={label} data-computed={(word <= last && !isKept(word)) || undefined}>
                <th translate="no" scope="row">
                  {word <= last ? label : '…'}
                </th>
                {ROLES.map((role) => (
                  <td key={role} className={`tone-${role}`}>
                    {word <= last && !(role === 'q' && isKept(word)) && formatVector(head[role][word])}
                  </td>
                ))}
                <td>{word <= last && (isKept(word) ? 'kept' : 'new')}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <Readout
          name="Rows computed"
          label="Rows computed so far:"
          working={`${computed.join(' + ')}. “${WORDS[last]}” attends most to ${winners(WORDS, head.weights[last])}.`}
        >
          {sum(computed)}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const KeptRows = framed(keptRows, Drawing, {
  convention: 'row',
  caption:
    'Arrows and shaded rows are computed at this step, and dots come from the cache. Switch the cache off: there is more work, but no result changes.',
});
