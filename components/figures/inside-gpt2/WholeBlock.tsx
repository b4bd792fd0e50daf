'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Readout } from '@/components/ui/Readout';
import { Panels } from '@/components/ui/layout';
import { blockParameters } from '@/lib/attention/cost';
import { learnedNumbers } from '@/lib/attention/projectionShapes';
import { GPT2 } from '@/lib/model/config';
import { formatCount } from '@/lib/numbers/format';
import styles from './WholeBlock.module.css';
import { wholeBlock } from './definitions';

interface Step {
  name: string;
  does: string;
  /** How many numbers a token has afterwards. */
  gives: number | string;
  learned: number;
}

const NORM: Step = {
  name: 'Layer norm',
  does: 'A copy of the residual stream is normalised. The stream itself is not changed.',
  gives: GPT2.width,
  learned: 2 * GPT2.width,
};
const ADD: Step = { name: 'Add', does: 'The result is added to the stream.', gives: GPT2.width, learned: 0 };

/** Each leaves the stream, and ends by adding to it. */
const BRANCHES: readonly (readonly Step[])[] = [
  [
    NORM,
    {
      name: 'c_attn',
      does: 'One affine layer makes the queries, keys and values.',
      gives: 3 * GPT2.width,
      learned: learnedNumbers(GPT2.width, 3 * GPT2.width),
    },
    {
      name: 'Twelve heads',
      does: 'Each head computes attention weights and a weighted sum of values. Only here does one token affect another.',
      gives: `${GPT2.heads} × ${GPT2.headWidth}`,
      learned: 0,
    },
    { name: 'Concatenate', does: 'The twelve outputs are put side by side.', gives: GPT2.width, learned: 0 },
    {
      name: 'c_proj',
      does: 'The output projection combines the outputs of the twelve heads.',
      gives: GPT2.width,
      learned: learnedNumbers(GPT2.width, GPT2.width),
    },
  ],
  [
    NORM,
    {
      name: 'MLP',
      does: `Two affine layers with GELU between them: up to ${4 * GPT2.width} numbers, and back.`,
      gives: GPT2.width,
      learned: blockParameters(GPT2.width).mlp,
    },
  ],
];
const STEPS = BRANCHES.flatMap((branch) => [...branch, ADD]);

function Walk(): ReactNode {
  const [{ step }, update] = useFigure(wholeBlock);
  const { name, does, learned } = STEPS[step - 1];
  const choosable = (number: number, label: ReactNode): ReactNode => (
    <button
      type="button"
      aria-label={`Step ${number}: ${STEPS[number - 1].name}`}
      aria-pressed={number === step}
      onClick={() => update({ step: number })}
    >
      {label}
    </button>
  );
  return (
    <Panels count={2} centred>
      <div className={styles.block}>
        <div className={styles.end}>Residual stream, {GPT2.width}</div>
        {BRANCHES.map((branch, index) => {
          // Steps count from 1, and each earlier branch has its addition too.
          const first = 1 + BRANCHES.slice(0, index).flat().length + index;
          return (
            <div key={index} className={styles.branch}>
              {branch.map((part, at) => (
                <div key={part.name} className={styles.part}>
                  {choosable(first + at, part.name)}
                  <span>{part.gives}</span>
                </div>
              ))}
              <div className={styles.add}>{choosable(first + branch.length, '+')}</div>
            </div>
          );
        })}
        <div className={styles.end}>To the next block, {GPT2.width}</div>
      </div>
      <div className={styles.account}>
        <Readout name="What the step learns" label={`${name}:`} tone="accent" working={does}>
          {learned > 0 ? `${formatCount(learned)} parameters` : 'no parameters'}
        </Readout>
      </div>
    </Panels>
  );
}

export const WholeBlock = framed(wholeBlock, Walk, {
  convention: 'row',
  caption:
    'The residual stream runs straight down, and each of the two sublayers adds to it. The number beside an arrow is the dimension there. Press a box to see what it does and how many parameters it has.',
});
