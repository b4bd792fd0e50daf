'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Words } from '@/components/figures/attention/Arcs';
import { Panel } from '@/components/figures/parts/Panel';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { KEYS, ORDERS, VECTORS, runHeads } from '@/lib/attention/chase';
import { type Vector, vectorsAgree, withItem } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { centredView, roundTo } from '@/lib/plane/view';
import { twoHeads } from './definitions';

const HOME = centredView(3.5);
const COUNTS = [
  { value: 'one', label: 'One head' },
  { value: 'two', label: 'Two heads' },
] as const;
const SENTENCES = (['dogs', 'cats'] as const).map((value) => ({ value, label: ORDERS[value].join(' ') }));

const written = (output: Vector): string => formatVector(output.map((entry) => roundTo(entry, 0.1)));

function Drawing(): ReactNode {
  const [{ heads, first, queries, single }, update, bind] = useFigure(twoHeads);
  const used = heads === 'one' ? [single] : queries;
  const [words, otherWords] = [ORDERS[first], ORDERS[first === 'dogs' ? 'cats' : 'dogs']];
  const results = runHeads(used, words);
  const [output, otherOutput] = [results, runHeads(used, otherWords)].map((each) =>
    each.flatMap((head) => head.output),
  );
  const move = (head: number, point: Vector): void =>
    update(heads === 'one' ? { single: point } : { queries: withItem(queries, head, point) });
  return (
    <Stack>
      <Panels count={2} phone={2}>
        {results.map(({ weights }, head) => (
          <Panel key={head} title={`Head ${head + 1}`}>
            <Plane
              name={`Queries and keys of head ${head + 1}`}
              home={HOME}
              arrows={[
                {
                  to: used[head],
                  tone: 'q',
                  label: 'q',
                  subscript: 'chase',
                  handle: { name: `Query of head ${head + 1}`, onMove: (point) => move(head, point) },
                },
                ...KEYS[head].map((to, position): ArrowSpec => ({
                  to,
                  tone: 'k',
                  look: 'thin',
                  label: 'k',
                  subscript: words[position],
                })),
              ]}
            />
            <Words words={words} weights={weights} />
          </Panel>
        ))}
        {heads === 'one' && (
          <Panel title="Its values">
            <Plane
              name="Value space"
              home={HOME}
              arrows={[
                { to: output, tone: 'accent', label: 'output' },
                ...words.map((word): ArrowSpec => ({
                  to: VECTORS[word],
                  tone: 'v',
                  look: 'dot',
                  label: 'v',
                  subscript: word,
                })),
              ]}
            />
          </Panel>
        )}
      </Panels>
      <Row>
        <Segmented name="Number of heads" options={COUNTS} {...bind('heads')} />
        <Segmented name="Sentence" translate="no" options={SENTENCES} {...bind('first')} />
      </Row>
      <Readout
        name="Output for chase"
        tone="accent"
        label="Output ="
        working={`“${otherWords.join(' ')}” gives ${vectorsAgree(output, otherOutput) ? 'the same output' : written(otherOutput)}`}
      >
        {written(output)}
      </Readout>
    </Stack>
  );
}

export const TwoHeads = framed(twoHeads, Drawing, {
  convention: 'row',
  caption:
    'Drag either query: only its own head’s weights change. Then choose one head, and change the sentence. The numbers are made up: here a key depends on the position, and a value on the word.',
});
