import type { ReactNode } from 'react';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec, HandleSpec } from '@/components/plane/arrows';
import { dotAt, usePlane } from '@/components/plane/context';
import { Line, MappedGrid } from '@/components/plane/shapes';
import {
  type Matrix,
  type Vector,
  identity,
  matricesAgree,
  multiply,
  norm,
  range,
  scale,
  subtract,
  vectorsAgree,
} from '@/lib/linalg/matrix';
import { rotationMatrix } from '@/lib/model/edits';
import type { HeadPlane } from '@/lib/model/questions/plane';
import { byWeight, weightsUnder } from '@/lib/model/readouts/attention';
import styles from './heads.module.css';
import { type View, roundTo } from '@/lib/plane/view';

interface Props {
  data: HeadPlane;
  query: number;
  /** The keys that get a name. By default the most read, and the farthest out. */
  named?: readonly number[];
  /** What the queries are multiplied by. */
  map?: Matrix;
  /** Makes the query draggable. */
  onMap?: (map: Matrix) => void;
  /** Turns, in degrees, that are marked and draw the query to them. */
  marks?: readonly number[];
  /** Every handle keeps to the marked turns. */
  onlyTurns?: boolean;
  /** The map's grid is drawn, and its rows have handles of their own. */
  showsMap?: boolean;
}

const UNMOVED = identity(2);
const NAMED = { mostRead: 3, farthest: 6 };
const LARGEST_HALO = 26;
/** As a share of the plane's width. */
const DOT_WIDTH = 0.025;

function Dots({
  points,
  radii,
  className,
}: {
  points: Matrix;
  radii: number | Vector;
  className: string;
}): ReactNode {
  const { toPixels } = usePlane();
  const dots = points.map((point, at) =>
    dotAt(toPixels(point), typeof radii === 'number' ? radii : radii[at]),
  );
  return <path className={className} d={dots.join('')} />;
}

/** Holds the keys, and the query however it is turned. The first token's key is often far out on one side. */
function viewRound(keys: Matrix, radius: number): View {
  const ends = [0, 1].map((axis) => {
    const values = [...keys.map((key) => key[axis]), -1.2 * radius, 1.2 * radius];
    return [Math.min(...values), Math.max(...values)];
  });
  const span = 1.2 * (Math.max(...ends.map(([low, high]) => high - low)) || 1);
  const [left, bottom] = ends.map(([low, high]) => (low + high - span) / 2);
  return { left, bottom, span };
}

/** Keys that are too close to tell apart get one label. It leaves out a word that has a dot of its own elsewhere. */
function namedDots(
  named: readonly number[],
  { keys, labels }: HeadPlane,
  { span }: View,
): { key: number; label: string }[] {
  const groups: number[][] = [];
  for (const key of named) {
    const group = groups.find(([first]) => norm(subtract(keys[key], keys[first])) < DOT_WIDTH * span);
    if (group) group.push(key);
    else groups.push([key]);
  }
  const alone = groups.filter(({ length }) => length === 1).map(([key]) => labels[key]);
  return groups.map((group) => {
    const unnamed = group.filter((key) => !alone.includes(labels[key]));
    const shown = unnamed.length > 0 ? unnamed : group;
    return { key: shown[0], label: [...new Set(shown.map((key) => labels[key]))].join(' · ') };
  });
}

function reachOf({ left, bottom, span }: View): number {
  return Math.min(-left, -bottom, left + span, bottom + span);
}

/** To one significant digit. */
function roundDown(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return roundTo(unit * Math.floor(value / unit), unit);
}

/** Short enough for a link, and finer than a pixel. */
const tidy = (map: Matrix): Matrix => map.map((row) => row.map((entry) => roundTo(entry, 1e-4)));

/** The turn and stretch that takes one point to another. */
function carrying([x, y]: Vector, [u, v]: Vector): Matrix {
  const [along, across] = scale([x * u + y * v, x * v - y * u], 1 / (x * x + y * y));
  return [
    [along, across],
    [-across, along],
  ];
}

/** A head's keys and queries, in the plane that keeps their scores best. A key's halo is the weight that it is given. */
export function QueryPlane({
  data,
  query,
  map = UNMOVED,
  onMap,
  marks = [],
  onlyTurns,
  showsMap,
  ...props
}: Props): ReactNode {
  const { labels, keys } = data;
  const queries = multiply(data.queries, map);
  const [start, tip] = [data.queries[query], queries[query]];
  const weights = weightsUnder(map, data, query);
  const home = viewRound(keys, norm(start));
  const isMoved = !matricesAgree(map, UNMOVED);

  const seen = range(query + 1);
  const named = props.named ?? [
    ...new Set([
      // These come first, so that their labels keep their places during a drag.
      ...seen.toSorted((a, b) => norm(keys[b]) - norm(keys[a])).slice(0, NAMED.farthest),
      ...byWeight(weights, query).slice(0, NAMED.mostRead),
    ]),
  ];

  const turns = [0, ...marks].map(rotationMatrix);
  const magnets = turns.map((turn) => multiply([start], turn)[0]);
  function moveTip(point: Vector): void {
    const turn = turns[magnets.findIndex((magnet) => vectorsAgree(magnet, point))];
    if (turn) onMap?.(turn);
    // From the origin no turn leads anywhere, so the query sets out afresh.
    else
      onMap?.(
        tidy(norm(tip) > 1e-3 * home.span ? multiply(map, carrying(tip, point)) : carrying(start, point)),
      );
  }
  const tipHandle: HandleSpec = {
    name: `Tip of the query of “${labels[query]}”`,
    onMove: moveTip,
    magnets,
    stops: onlyTurns ? magnets : undefined,
  };

  // Out by the frame, clear of the keys, and in view wherever they turn.
  const length = roundDown(reachOf(home) - 0.08 * home.span);
  const rows = map.map((row, index): ArrowSpec => ({
    to: scale(row, length),
    tone: 'muted',
    look: 'thin',
    label: `axis ${index + 1}`,
    handle: {
      name: `Tip of row ${index + 1} of the map`,
      onMove: (point) => onMap?.(tidy(map.with(index, scale(point, 1 / length)))),
    },
  }));
  const canMove = onMap && norm(start) > 0;
  const arrows: ArrowSpec[] = [
    {
      to: tip,
      tone: 'q',
      label: 'q',
      subscript: labels[query],
      lights: 'plane.q',
      handle: canMove ? tipHandle : undefined,
    },
    ...namedDots(named, data, home).map(({ key, label }): ArrowSpec => ({
      to: keys[key],
      tone: 'k',
      look: 'dot',
      label,
      isToken: true,
      faded: key > query,
      lights: 'plane.k',
    })),
    ...(isMoved ? [{ to: start, tone: 'q', look: 'ghost' } as const] : []),
    ...(canMove && showsMap && !onlyTurns ? rows : []),
  ];

  return (
    <Plane name="Queries and keys" home={home} arrows={arrows} className={styles.plane}>
      {isMoved && showsMap && <MappedGrid matrix={map} tone="q" />}
      {!onMap && <Line direction={tip} tone="q" dashed />}
      <Dots
        points={keys.slice(0, query + 1)}
        radii={weights.map((weight) => LARGEST_HALO * Math.sqrt(weight))}
        className={styles.halos}
      />
      {marks.length > 0 && <Dots points={magnets} radii={3} className={styles.marks} />}
      {!onMap && <Dots points={queries} radii={2} className={`${styles.cloud} tone-q`} />}
      <Dots
        points={onMap ? keys.slice(0, query + 1) : keys}
        radii={2.5}
        className={`${styles.cloud} tone-k`}
      />
    </Plane>
  );
}
