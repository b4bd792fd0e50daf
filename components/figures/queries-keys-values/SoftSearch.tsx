'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Bars } from '@/components/matrix/Bars';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Switch } from '@/components/ui/Switch';
import { Row, Stack } from '@/components/ui/layout';
import { attendOnce, mapRow, strongest } from '@/lib/attention/rows';
import { identity, scale } from '@/lib/linalg/matrix';
import { unitVector } from '@/lib/linalg/twoByTwo';
import { formatFixed, formatVector } from '@/lib/numbers/format';
import { softSearch } from './definitions';

const RECIPES = ['Pancakes', 'Gingerbread', 'Chilli'];
const INDEX = [
  [5, 0],
  [4, 3],
  [0, 5],
];
const MINUTES = [[15], [50], [90]];
const REQUEST_LENGTH = 2;

function Drawing(): ReactNode {
  const [{ spice, blend }, , bind] = useFigure(softSearch);
  const request = scale(unitVector((spice * Math.PI) / 2), REQUEST_LENGTH);
  const { scores, weights } = attendOnce(request, INDEX, MINUTES);
  const [best] = strongest(scores);
  const shares = blend ? weights : identity(RECIPES.length)[best];
  return (
    <Stack>
      <Row>
        <Slider
          name="Spiciness of the request"
          {...bind('spice')}
          before="sweet"
          after={<span className="tone-muted">spicy</span>}
        />
        <Switch name="Blend" off="Best match" {...bind('blend')}>
          Blend
        </Switch>
      </Row>
      <Readout name="Request" tone="q" label="Request:">
        {formatFixed(request[0], 1)} sweet, {formatFixed(request[1], 1)} spicy
      </Readout>
      <Bars
        name="Recipes"
        head="Weight"
        labels={RECIPES}
        labelTone="x"
        values={shares}
        before={[
          {
            head: (
              <>
                Index
                <br />
                sweet, spicy
              </>
            ),
            tone: 'k',
            cells: INDEX.map((entry) => formatVector(entry)),
          },
        ]}
        after={[{ head: 'Content', tone: 'v', cells: MINUTES.map(([minutes]) => `${minutes} min`) }]}
      />
      <Readout name="Cooking time" tone="accent" label="Cooking time:">
        {formatFixed(mapRow(shares, MINUTES)[0], 0)} min
      </Readout>
    </Stack>
  );
}

export const SoftSearch = framed(softSearch, Drawing, {
  convention: 'row',
  caption:
    'Slide the request from sweet to spicy, and the answer jumps from recipe to recipe. Choose Blend and slide again: now the answer is a weighted average, and changes smoothly. The numbers are made up.',
});
