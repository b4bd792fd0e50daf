'use client';
// A still picture for each chapter, worked out from the same numbers as its figures.
import type { ReactNode } from 'react';
import { Cat } from '@/components/figures/parts/Cat';
import { readSentence } from '@/components/figures/who-reads-whom/sentence';
import { Regions } from '@/components/model/plane-model/Regions';
import { Sketch } from '@/components/plane/Plane';
import { type ArrowSpec, columnArrows, labelledDots } from '@/components/plane/arrows';
import { pathThrough, usePlane } from '@/components/plane/context';
import { MappedGrid, Shape, UNIT_CIRCLE } from '@/components/plane/shapes';
import { throughLayers } from '@/lib/attention/block';
import { WEAK_LAYER } from '@/lib/attention/chase';
import { ROLES } from '@/lib/attention/head';
import { VOCABULARY, runCircuit } from '@/lib/attention/induction';
import { EMBEDDINGS, FIRST_SENTENCE, UNEMBEDDING, runModel } from '@/lib/attention/planeModel';
import { turned } from '@/lib/attention/rotary';
import { mapRow } from '@/lib/attention/rows';
import { IT, TOY, TOY_RESULT, WORDS } from '@/lib/attention/toyHead';
import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import { type Matrix, type Vector, apply, multiply, transpose } from '@/lib/linalg/matrix';
import { MOVES } from '@/lib/linalg/moves';
import type { Numbers } from '@/lib/model/questions/subject';
import { centredView } from '@/lib/plane/view';

interface Thread {
  ends: readonly Vector[];
  weight: number;
}

/** Lines as thick as their attention weights. */
function Threads({ threads, thickest }: { threads: readonly Thread[]; thickest: number }): ReactNode {
  const { toPixels } = usePlane();
  return (
    <g className="tone-accent" stroke="currentColor" strokeLinecap="round" opacity={0.6}>
      {threads.map(({ ends, weight }, index) => (
        <path key={index} d={pathThrough(ends.map(toPixels))} strokeWidth={(thickest * weight).toFixed(2)} />
      ))}
    </g>
  );
}

export function ThreeMapsPicture(): ReactNode {
  const { x } = WORKED_EXAMPLE;
  const results = ROLES.map((role): ArrowSpec => ({
    to: apply(WORKED_EXAMPLE[`w${role}`], x),
    tone: role,
    label: role,
  }));
  return (
    <Sketch
      view={{ left: -1.5, bottom: -0.7, span: 5.6 }}
      arrows={[{ to: x, tone: 'x', label: 'x' }, ...results]}
    />
  );
}

export function RulePicture({ matrix }: { matrix: Matrix }): ReactNode {
  const columns = columnArrows(matrix, { tone: 'accent' }).map(({ to, tone }) => ({ to, tone }));
  return (
    <Sketch view={{ left: -2.2, bottom: -0.9, span: 4.4 }} arrows={columns}>
      <MappedGrid matrix={matrix} tone="accent" />
      <Cat tone="x" ghost />
      <Cat tone="accent" matrix={matrix} />
    </Sketch>
  );
}

export function CompositionPicture(): ReactNode {
  return (
    <Sketch view={{ left: -2.6, bottom: -1, span: 5.6 }}>
      <Cat tone="x" ghost />
      <Cat tone="muted" matrix={MOVES.lean} />
      <Cat tone="accent" matrix={multiply(MOVES.turn, MOVES.lean)} />
    </Sketch>
  );
}

/** Each token's vector, and where the one matrix takes it. */
export function ManyTokensPicture(): ReactNode {
  const arrows = TOY.x.flatMap((from, word): ArrowSpec[] => [
    { to: from, tone: 'x', look: 'dot', label: WORDS[word] },
    { from, to: TOY_RESULT.q[word], tone: 'q' },
  ]);
  return (
    <Sketch view={centredView(3)} arrows={arrows}>
      <MappedGrid matrix={transpose(TOY.wq)} tone="q" />
    </Sketch>
  );
}

export function QueryPicture(): ReactNode {
  const { q, k, weights } = TOY_RESULT;
  const keys = labelledDots(WORDS, k, 'k');
  return (
    <Sketch view={centredView(3.3)} arrows={[{ to: q[IT], tone: 'q', label: 'q' }, ...keys]}>
      <Threads
        thickest={11}
        threads={k.map((key, word) => ({ ends: [q[IT], key], weight: weights[IT][word] }))}
      />
    </Sketch>
  );
}

/** A table of attention weights under the causal mask, each as a dot of that area. */
export function MaskPicture(): ReactNode {
  const { weights } = readSentence('causal');
  const dotAt = (centre: Vector, radius: number): Vector[] =>
    UNIT_CIRCLE.filter((_, step) => step % 3 === 0).map((point) =>
      point.map((part, axis) => centre[axis] + radius * part),
    );
  return (
    <Sketch bare view={{ left: -1, bottom: -weights.length, span: weights.length + 1 }}>
      {weights.flatMap((row, query) =>
        row.map((weight, key) => (
          <Shape
            key={`${query} ${key}`}
            points={dotAt([key, -query], key > query ? 0.03 : 0.52 * Math.sqrt(weight))}
            tone={key > query ? 'muted' : 'accent'}
            look="both"
          />
        )),
      )}
    </Sketch>
  );
}

/** Who reads whom in a real head: queries on the left, keys on the right. */
export function PatternPicture({ weights }: { weights: readonly Numbers[] }): ReactNode {
  const last = weights.length - 1;
  const tokens = weights.flatMap((_, token): ArrowSpec[] => [
    { to: [0, -token], tone: 'q', look: 'dot' },
    { to: [last, -token], tone: 'k', look: 'dot' },
  ]);
  const threads = weights.flatMap((row, query) =>
    Array.from(row, (weight, key) => ({
      ends: [
        [0, -query],
        [last, -key],
      ],
      weight,
    })),
  );
  return (
    <Sketch bare view={{ left: -1.5, bottom: -last - 1.5, span: last + 3 }} arrows={tokens}>
      <Threads thickest={3.5} threads={threads.filter(({ weight }) => weight > 0.03)} />
    </Sketch>
  );
}

export function RegionsPicture(): ReactNode {
  const { hidden, ending } = runModel(FIRST_SENTENCE);
  return (
    <Sketch bare view={centredView(6)} arrows={[{ from: EMBEDDINGS.says, to: hidden, tone: 'accent' }]}>
      <Regions rows={UNEMBEDDING} chosen={ending} />
    </Sketch>
  );
}

/** Each token attends to the one before it, and then the last attends to the token after its earlier copy. */
export function InductionPicture(): ReactNode {
  const { tokens, first, second } = runCircuit([...VOCABULARY, VOCABULARY[0]]);
  const last = tokens.length - 1;
  const threadsOf = (layer: number, query: number, weights: Vector): Thread[] =>
    weights.map((weight, key) => ({
      ends: [
        [key, 2 * layer],
        [query, 2 * layer + 2],
      ],
      weight,
    }));
  const threads = [
    ...first.weights.flatMap((weights, query) => threadsOf(0, query, weights)),
    ...threadsOf(1, last, second.weights[0]),
  ];
  const dots = tokens.flatMap((_, position): ArrowSpec[] => [
    { to: [position, 0], tone: 'v', look: 'dot' },
    { to: [position, 2], tone: 'k', look: 'dot' },
    { to: [position, 4], tone: position === last ? 'q' : 'muted', look: 'dot' },
  ]);
  return (
    <Sketch bare view={{ left: -0.75, bottom: -1.25, span: last + 1.5 }} arrows={dots}>
      <Threads thickest={5} threads={threads.filter(({ weight }) => weight > 0.03)} />
    </Sketch>
  );
}

/** Gradient descent moves both rows of a map, and so takes its output to the target, in ever smaller steps. */
export function DescentPicture({
  x,
  maps,
  target,
}: {
  x: Vector;
  maps: Matrix[];
  target: Vector;
}): ReactNode {
  const outputs = maps.map((map) => mapRow(x, map));
  const last = maps[maps.length - 1];
  return (
    <Sketch
      view={{ left: -4, bottom: -5, span: 8 }}
      arrows={[
        ...maps[0].flatMap((row, at): ArrowSpec[] => [
          { to: row, tone: 'q', look: 'thin' },
          { from: row, to: last[at], tone: 'q', look: 'ghost' },
        ]),
        { to: outputs[0], tone: 'accent', label: 'y' },
        ...outputs.slice(1).map((to): ArrowSpec => ({ to, tone: 'accent', look: 'dot' })),
        { to: target, tone: 'x', look: 'dot', label: 'target' },
      ]}
    >
      <Shape points={[outputs[0], target]} tone="muted" dashed />
    </Sketch>
  );
}

/** A query and a key at three places in a sentence, the same distance apart. */
export function RotaryPicture(): ReactNode {
  const pairs = [10, 130, 250].map((degrees) => [turned([3, 0], degrees), turned([1, 2], degrees)]);
  const arrows = pairs.flatMap(([q, k]): ArrowSpec[] => [
    { to: q, tone: 'q' },
    { to: k, tone: 'k' },
  ]);
  return (
    <Sketch view={centredView(3.4)} arrows={arrows}>
      {pairs.map((pair, index) => (
        <Shape key={index} points={[[0, 0], ...pair]} tone="accent" look="area" />
      ))}
    </Sketch>
  );
}

export function ResidualPicture(): ReactNode {
  const path = throughLayers([3, 0], WEAK_LAYER, 6, true);
  return (
    <Sketch
      view={{ left: -0.8, bottom: -0.8, span: 4.4 }}
      arrows={[
        { to: path[0], tone: 'x', label: 'x' },
        { to: path[path.length - 1], tone: 'accent' },
        ...path.slice(1).map((to, step): ArrowSpec => ({ from: path[step], to, tone: 'v', look: 'thin' })),
      ]}
    />
  );
}
