'use client';
import type { ReactNode } from 'react';
import { WORD_VIEW, drawnAs, wordArrow, wordArrows } from '@/components/figures/attention/wordArrows';
import { winners } from '@/components/figures/attention/wording';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Bars } from '@/components/matrix/Bars';
import { Plane } from '@/components/plane/Plane';
import { Readout } from '@/components/ui/Readout';
import { Switch } from '@/components/ui/Switch';
import { Panels, Stack } from '@/components/ui/layout';
import { attendOnce } from '@/lib/attention/rows';
import { IT, TOY, TOY_RESULT, WORDS } from '@/lib/attention/toyHead';
import { Shadows, shadowMarks } from './Shadows';
import { rawQuery } from './definitions';

const { q, k, v } = TOY_RESULT;

function Drawing(): ReactNode {
  const [{ raw }, , bind] = useFigure(rawQuery);
  const [mapped, unmapped] = [wordArrow('q', IT, q[IT]), wordArrow('x', IT, TOY.x[IT])];
  const [used, unused] = raw ? [unmapped, mapped] : [mapped, unmapped];
  const { weights } = attendOnce(used.to, k, v);
  return (
    <Panels count={2} centred>
      <Plane
        name="One query and four keys"
        home={WORD_VIEW}
        keepClear={shadowMarks(used.to, k)}
        arrows={[used, { ...unused, look: 'ghost', faded: true }, ...drawnAs('dot', wordArrows('k', k))]}
      >
        <Shadows along={used.to} points={k} />
      </Plane>
      <Stack>
        <Switch name="Skip the query map" {...bind('raw')}>
          Skip the query map
        </Switch>
        <Bars name="Attention weights" head="Attention weight" labels={WORDS} values={weights} lights="k" />
        <Readout name="Read most" tone={raw ? 'wrong' : undefined} label="“it” attends most to">
          {winners(WORDS, weights)}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const RawQuery = framed(rawQuery, Drawing, {
  convention: 'row',
  caption:
    'Skip the map, and the token’s own vector is used as its query. The arithmetic still works, but “it” now attends mostly to itself.',
});
