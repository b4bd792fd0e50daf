// The four planes of the model in the plane. A figure or an exercise arranges those that it needs.
import type { ReactNode } from 'react';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec, HandleSpec } from '@/components/plane/arrows';
import { usePlane } from '@/components/plane/context';
import { Line, MappedGrid } from '@/components/plane/shapes';
import type { Role } from '@/lib/attention/head';
import { EMBEDDINGS, type Run, UNEMBEDDING, type Word, shareOf } from '@/lib/attention/planeModel';
import { type Matrix, norm } from '@/lib/linalg/matrix';
import { swungTo } from '@/lib/linalg/twoByTwo';
import { centredView, roundTo } from '@/lib/plane/view';
import { Regions } from './Regions';
import styles from './planeModel.module.css';

const NEAR = centredView(4.5);
/** The values and the last plane share a scale, so that the mix is the same arrow in both. */
const FAR = centredView(6);

export interface Dragging {
  /** The maps that have a handle. */
  roles: readonly Role[];
  onChange: (role: Role, matrix: Matrix) => void;
  snap?: number;
}

interface Props {
  run: Run;
  drag: Dragging;
  /** More arrows, such as gradients. */
  more?: readonly ArrowSpec[];
}

const RESULTS = { q: 'query', k: 'key', v: 'value' };

/** A map is dragged by the place where it puts one word: “says” for the query, and the animal for the others. */
function handleOf({ run, drag }: Props, role: Role): HandleSpec | undefined {
  if (!drag.roles.includes(role)) return undefined;
  const word = role === 'q' ? 'says' : run.sentence.animal;
  return {
    name: `The ${RESULTS[role]} of “${word}”`,
    snap: drag.snap,
    onMove(point) {
      const swung = swungTo(run.maps[`w${role}`], EMBEDDINGS[word], point);
      drag.onChange(
        role,
        swung.map((row) => row.map((entry) => roundTo(entry, 1e-6))),
      );
    },
  };
}

/** The sentence's words, each once. The animal comes first, so that its label has the first choice of place. */
function wordsOf({ sentence, words }: Run): Word[] {
  return [...new Set([sentence.animal, ...words])];
}

function dotsOf(props: Props, role: 'k' | 'v', points: Matrix): ArrowSpec[] {
  return wordsOf(props.run).map((word, at) => ({
    to: points[props.run.words.indexOf(word)],
    tone: role,
    look: 'dot',
    label: word,
    handle: at === 0 ? handleOf(props, role) : undefined,
  }));
}

/** A disc behind each word, whose area is its share of the attention. */
function Shares({ run, points }: { run: Run; points: Matrix }): ReactNode {
  const { size, toPixels } = usePlane();
  return wordsOf(run).map((word) => {
    const [x, y] = toPixels(points[run.words.indexOf(word)]);
    const radius = (8 + 0.05 * size) * Math.sqrt(shareOf(run, word));
    return <circle key={word} className={styles.share} cx={x} cy={y} r={radius.toFixed(1)} />;
  });
}

export function WordsPlane({ run }: { run: Run }): ReactNode {
  const used = wordsOf(run);
  const all = new Set([...used, ...(Object.keys(EMBEDDINGS) as Word[])]);
  return (
    <Plane
      name="Words"
      home={NEAR}
      arrows={[...all].map((word) => ({
        to: EMBEDDINGS[word],
        tone: 'x',
        look: 'dot',
        label: word,
        faded: !used.includes(word),
      }))}
    />
  );
}

export function KeysPlane(props: Props): ReactNode {
  const { run } = props;
  const query: ArrowSpec = { to: run.query, tone: 'q', label: 'query', handle: handleOf(props, 'q') };
  const [animal, ...others] = dotsOf(props, 'k', run.keys);
  return (
    <Plane name="Query and keys" home={NEAR} arrows={[animal, query, ...others, ...(props.more ?? [])]}>
      <g className={styles.faint}>
        <MappedGrid matrix={run.maps.wk} tone="k" />
      </g>
      {norm(run.query) > 0 && <Line direction={run.query} tone="q" dashed />}
      <Shares run={run} points={run.keys} />
    </Plane>
  );
}

export function ValuesPlane(props: Props): ReactNode {
  const { run } = props;
  return (
    <Plane
      name="Values"
      home={FAR}
      arrows={[
        ...dotsOf(props, 'v', run.values),
        { to: run.weightedSum, tone: 'accent' },
        ...(props.more ?? []),
      ]}
    >
      <g className={styles.faint}>
        <MappedGrid matrix={run.maps.wv} tone="v" />
      </g>
      <Shares run={run} points={run.values} />
    </Plane>
  );
}

export function EndingPlane({ run, more = [] }: Omit<Props, 'drag'>): ReactNode {
  return (
    <Plane
      name={`Regions of the next words, with the arrow’s tip in that of “${run.ending}”`}
      className={styles.cut}
      home={FAR}
      arrows={[
        { to: EMBEDDINGS.says, tone: 'x', look: 'dot', label: 'says' },
        { from: EMBEDDINGS.says, to: run.hidden, tone: 'accent' },
        ...more,
      ]}
    >
      <Regions rows={UNEMBEDDING} chosen={run.ending} />
    </Plane>
  );
}
