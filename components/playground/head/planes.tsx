import type { ReactNode } from 'react';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { MappedGrid, Shape, UNIT_SQUARE } from '@/components/plane/shapes';
import type { Tone } from '@/components/ui/tone';
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { type Matrix, transpose } from '@/lib/linalg/matrix';
import { columnCount, gridValues } from '@/lib/numbers/entry';
import { type View, centredView } from '@/lib/plane/view';
import { withBasisImage, withPoint } from '@/lib/scene/edits';
import { type Scene, type TokenKey, inByOut, labelsOf, roleLabels, sourceOf } from '@/lib/scene/scene';
import { edit } from '../session';

/** With more tokens than this they are dots, and with twice as many only the chosen one is named. */
const MOST_ARROWS = 4;

/** Embeddings of less than a unit get a closer view. It goes by the tokens, so that dragging a map does not zoom. */
function homeFor(scene: Scene): View {
  const isSmall = [...scene.x, ...(scene.memory ?? [])].flat().every(({ value }) => Math.abs(value) < 1);
  return centredView(isSmall && scene.x.length > 2 ? 1 : 3.6);
}

function tokenArrows(
  points: Matrix,
  labels: readonly string[],
  letter: string,
  tone: Tone,
  chosen?: number,
): ArrowSpec[] {
  return points.map((to, index) => ({
    to,
    tone,
    look: points.length <= MOST_ARROWS || index === chosen ? 'bold' : 'dot',
    label: points.length <= 2 * MOST_ARROWS || index === chosen ? letter : undefined,
    subscript: labels[index],
  }));
}

/** Gives each arrow a handle, which moves its row of the matrix. */
function draggable(arrows: ArrowSpec[], key: TokenKey | Role, kind: string): ArrowSpec[] {
  return arrows.map((arrow, row) => ({
    ...arrow,
    lights: `${key}.${row + 1}`,
    handle: {
      name: `Tip of ${kind} ${arrow.subscript}`,
      onMove: (point) => edit((old) => withPoint(old, key, row, point), `drag ${key} ${row}`),
    },
  }));
}

export function InputPlane({ scene }: { scene: Scene }): ReactNode {
  const arrowsOf = (key: TokenKey, tone: Tone, kind: string): ArrowSpec[] => {
    const tokens = scene[key];
    if (!tokens || columnCount(tokens) !== 2) return [];
    return draggable(tokenArrows(gridValues(tokens), labelsOf(scene, key), key[0], tone), key, kind);
  };
  const arrows = [...arrowsOf('x', 'x', 'token'), ...arrowsOf('memory', 'muted', 'memory token')];

  return (
    <Plane name="Input space" home={homeFor(scene)} arrows={arrows}>
      <Shape points={UNIT_SQUARE} tone="x" look="area" />
    </Plane>
  );
}

interface Props {
  scene: Scene;
  role: Role;
  vectors: Matrix | undefined;
  chosen?: number;
}

/** Drawn wherever the results have two entries. The grid and the handles need two inputs as well. */
export function RolePlane({ scene, role, vectors, chosen }: Props): ReactNode {
  if (vectors?.[0].length !== 2) return null;
  if (scene[role]) {
    const given = tokenArrows(vectors, roleLabels(scene, role), role, role);
    const arrows = draggable(given, role, ROLE_NAMES[role].toLowerCase());
    return <Plane name={`${ROLE_NAMES[role]} space`} home={centredView(3.6)} arrows={arrows} />;
  }
  const [key, source] = [`w${role}` as const, sourceOf(scene, role)];
  const images = gridValues(inByOut(scene, key));
  const isFlat = images.length === 2;
  const line = scene.conv === 'col' ? 'column' : 'row';
  const results = tokenArrows(vectors, labelsOf(scene, source), role, role, chosen).map((arrow, row) => ({
    ...arrow,
    lights: `${source}.${row + 1}`,
  }));
  // The grid is the matrix's alone. The bias then moves every result by this much.
  const shift = gridValues(scene[`b${role}`] ?? [])
    .filter((bias) => bias.some(Boolean))
    .map((to): ArrowSpec => ({ to, tone: role, look: 'ghost', label: 'b' }));
  const basis = (isFlat ? images : []).map((to, index): ArrowSpec => ({
    to,
    tone: role,
    look: 'thin',
    label: vectors.length <= MOST_ARROWS ? `${scene.conv} ${index + 1}` : undefined,
    lights: `${key}.${index + 1}`,
    handle: {
      name: `Tip of ${line} ${index + 1} of the ${ROLE_NAMES[role].toLowerCase()} matrix`,
      onMove: (point) => edit((old) => withBasisImage(old, key, index, point), `drag ${key} ${index}`),
    },
  }));
  return (
    <Plane name={`${ROLE_NAMES[role]} space`} home={homeFor(scene)} arrows={[...results, ...basis, ...shift]}>
      {isFlat && (
        <>
          <MappedGrid matrix={transpose(images)} tone={role} />
          <Shape points={UNIT_SQUARE} matrix={transpose(images)} tone={role} look="area" />
        </>
      )}
    </Plane>
  );
}

interface WeightedSumProps {
  scene: Scene;
  v: Matrix;
  weights: Matrix;
  output: Matrix;
  query: number;
}

/** One token's output among the values that it mixes, tied to each value that has a real share. */
export function WeightedSumPlane({ scene, v, weights, output, query }: WeightedSumProps): ReactNode {
  const heaviest = weights[query].indexOf(Math.max(...weights[query]));
  const values = tokenArrows(v, roleLabels(scene, 'v'), 'v', 'v').map((arrow, key): ArrowSpec => ({
    ...arrow,
    look: 'dot',
    label: v.length <= MOST_ARROWS || key === heaviest ? 'v' : undefined,
  }));
  const mixed: ArrowSpec = {
    to: output[query],
    tone: 'accent',
    label: 'o',
    subscript: roleLabels(scene, 'q')[query],
  };
  return (
    <Plane name="Output space" home={homeFor(scene)} arrows={[mixed, ...values]}>
      {v.map(
        (value, key) =>
          weights[query][key] >= 0.01 && <Shape key={key} points={[output[query], value]} tone="v" dashed />,
      )}
    </Plane>
  );
}
