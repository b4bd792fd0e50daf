'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { Letter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { mapRow } from '@/lib/attention/rows';
import { add } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { concatenateAndProject } from './definitions';

const DK = 2;

function Drawing(): ReactNode {
  const [{ heads, wo }, , bind] = useFigure(concatenateAndProject);
  const [first, second] = [0, DK].map((start) =>
    mapRow(heads[0].slice(start, start + DK), wo.slice(start, start + DK)),
  );
  const output = mapRow(heads[0], wo);
  return (
    <Panels count={2} centred>
      <Plane
        name="Output space"
        home={{ left: -2.2, bottom: -1, span: 5 }}
        arrows={[
          { to: output, tone: 'accent', label: 'output' },
          { to: first, tone: 'v', look: 'thin', label: 'head 1' },
          { to: second, tone: 'v', look: 'thin', label: 'head 2' },
          { from: first, to: add(first, second), tone: 'v', look: 'ghost' },
        ]}
      />
      <Stack>
        <Row>
          <MatrixEditor name="Concatenated outputs" note="head 1, then head 2" tone="v" {...bind('heads')} />
          ×
          <MatrixEditor
            name="Output projection"
            note={<Letter sub="O">W</Letter>}
            tone="accent"
            {...bind('wo')}
          />
        </Row>
        <Readout
          name="Projected output"
          tone="accent"
          label="Product ="
          working={`head 1 adds ${formatVector(first)}, and head 2 adds ${formatVector(second)}`}
        >
          {formatVector(output)}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const ConcatenateAndProject = framed(concatenateAndProject, Drawing, {
  convention: 'row',
  caption:
    'Change an entry in the top two rows of the matrix: only the arrow of head 1 changes. The two thin arrows always add up to the product.',
});
