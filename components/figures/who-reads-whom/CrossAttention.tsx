'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Words } from '@/components/figures/attention/Arcs';
import { winners } from '@/components/figures/attention/wording';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { Letter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Maths } from '@/components/ui/Text';
import { Panels, Stack } from '@/components/ui/layout';
import { attend } from '@/lib/attention/head';
import { type Matrix, identity } from '@/lib/linalg/matrix';
import { formatShare } from '@/lib/numbers/format';
import { crossAttention } from './definitions';
import styles from './figures.module.css';

const FRENCH = ['le', 'chat', 'noir', 'dort', 'ici'];
const ENGLISH = ['start', 'the', 'black', 'cat'];
// Made up, so that each query finds the French for the English word that comes next.
const KEYS = [
  [2, 0],
  [0.5, 2],
  [-1.5, 1],
  [-1.5, -1.5],
  [0.5, -2],
];
const QUERIES = [
  [2, 0.2],
  [-2.2, 1.4],
  [0.4, 2],
  [-1.6, -1.4],
];
const HEIGHT = 110;

export const CrossValue = liveValues(crossAttention, { tokens: ({ tokens }) => tokens });

/** A band from each English token up to each French one, as wide as its weight. The newest token's are in front. */
function Ribbons({ weights }: { weights: Matrix }): ReactNode {
  const centre = (place: number): number => (100 * (place + 0.5)) / FRENCH.length;
  return (
    <svg
      aria-hidden
      className={styles.ribbons}
      viewBox={`0 0 100 ${HEIGHT}`}
      preserveAspectRatio="none"
      height={HEIGHT}
    >
      {weights.map((shares, row) => (
        <g key={row} className={row === weights.length - 1 ? 'tone-accent' : styles.earlier}>
          {shares.map((share, column) => (
            <path
              key={column}
              d={`M${centre(row)} ${HEIGHT}C${centre(row)} ${HEIGHT / 2} ${centre(column)} ${HEIGHT / 2} ${centre(column)} 0`}
              strokeWidth={(0.5 + 15 * share).toFixed(1)}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

function Drawing(): ReactNode {
  const [{ tokens }, , bind] = useFigure(crossAttention);
  const written = ENGLISH.slice(0, tokens);
  const { weights } = attend(QUERIES.slice(0, tokens), KEYS, identity(FRENCH.length));
  return (
    <Stack>
      <Slider name="Tokens in the decoder" {...bind('tokens')} />
      <Panels count={2} centred>
        <div>
          <div className={styles.side}>
            The encoder’s memory gives <Letter tone="k">K</Letter> and <Letter tone="v">V</Letter>
          </div>
          <div lang="fr" className="tone-k">
            <Words words={FRENCH} />
          </div>
          <Ribbons weights={weights} />
          <div className="tone-q">
            <Words words={written} places={FRENCH.length} reader={tokens - 1} />
          </div>
          <div className={styles.side}>
            The decoder gives <Letter tone="q">Q</Letter>
          </div>
        </div>
        <div className={styles.roomForFour}>
          <ShadedTable
            name="Attention weights"
            title="Attention weights"
            values={weights}
            rowLabels={written}
            columnLabels={FRENCH}
            extent={1}
            format={formatShare}
            selected={{ row: tokens - 1 }}
          />
        </div>
      </Panels>
      <Readout
        name="Shape of the weights"
        label={<Maths>T × S =</Maths>}
        working={`“${written[tokens - 1]}” attends most to ${winners(FRENCH, weights[tokens - 1])}`}
      >
        {weights.length} × {weights[0].length}
      </Readout>
    </Stack>
  );
}

export const CrossAttention = framed(crossAttention, Drawing, {
  convention: 'row',
  caption:
    'Slide to write the translation, with made-up numbers. Each new token adds a row, and never a column.',
});
