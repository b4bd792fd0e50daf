'use client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor, MatrixView } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { MappedGrid } from '@/components/plane/shapes';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Output } from '@/components/ui/Output';
import { Segmented } from '@/components/ui/Segmented';
import { Panels, Stack } from '@/components/ui/layout';
import { rewrite } from '@/lib/attention/convention';
import { ROLES, ROLE_NAMES, project } from '@/lib/attention/head';
import { withItem } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { manyRows } from './definitions';
import styles from './tokens.module.css';

const HOME = centredView(4.8);
const TOKENS = ['the', 'cat', 'sat', 'down'];
const PLURALS = { q: 'Queries', k: 'Keys', v: 'Values' };
const OPTIONS = ROLES.map((role) => ({ value: role, label: PLURALS[role] }));

export const RowsValue = liveValues(manyRows, {
  cat: ({ x }) => formatVector(x[1]),
  role: ({ role }) => ROLE_NAMES[role].toLowerCase(),
  result: (state) => formatVector(project(state.x, state[`w${state.role}`])[1]),
});

function Drawing(): ReactNode {
  const [state, update, bind] = useFigure(manyRows);
  const { role, x } = state;
  const key = `w${role}` as const;
  const results = project(x, state[key]);
  const byToken = { lights: 'token', lightsBy: 'row' } as const;
  const labelOf = (row: number): { label: string; lights: string } => ({
    label: TOKENS[row],
    lights: `token.${row + 1}`,
  });
  return (
    <Stack>
      <Segmented name="Role" options={OPTIONS} {...bind('role')} />
      <div className={clsx(styles.equation, styles.sentence)}>
        <div translate="no" className={styles.tokenNames}>
          {TOKENS.map((token) => (
            <span key={token}>{token}</span>
          ))}
        </div>
        <MatrixEditor {...byToken} name="Tokens" note={<Letter tone="x">X</Letter>} {...bind('x')} />
        <MatrixEditor
          name={`${ROLE_NAMES[role]} matrix`}
          tone={role}
          note={<WeightLetter of={role} />}
          {...bind(key)}
        />
        <span className={styles.sign}>=</span>
        <MatrixView
          {...byToken}
          name={PLURALS[role]}
          tone={role}
          note={<Letter tone={role}>{role.toUpperCase()}</Letter>}
          value={results}
        />
      </div>
      <Output name="Results" className="visually-hidden">
        {results.map((result, row) => `${TOKENS[row]} ${formatVector(result)}`).join('; ')}
      </Output>
      <Panels count={2} phone={2}>
        <Panel title="Input space">
          <Plane
            name="Input space"
            home={HOME}
            arrows={x.map((to, row) => ({
              ...labelOf(row),
              to,
              tone: 'x',
              handle: {
                name: `Tip of “${TOKENS[row]}”`,
                onMove: (point) => update({ x: withItem(x, row, point) }),
              },
            }))}
          />
        </Panel>
        <Panel title={`${ROLE_NAMES[role]} space`}>
          <Plane
            name={`${ROLE_NAMES[role]} space`}
            home={HOME}
            arrows={results.map((to, row) => ({ ...labelOf(row), to, tone: role }))}
          >
            <MappedGrid matrix={rewrite(state[key], 'row', 'col')} tone={role} />
          </Plane>
        </Panel>
      </Panels>
    </Stack>
  );
}

export const ManyRows = framed(manyRows, Drawing, {
  convention: 'row',
  caption:
    'Drag one word, and one row of the result changes. Change the small matrix, and every row changes. The tokens’ numbers are made up.',
});
