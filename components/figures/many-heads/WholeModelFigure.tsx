'use client';
import { minIndex } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Bars } from '@/components/matrix/Bars';
import { Heatmap } from '@/components/matrix/Heatmap';
import { ShadedSentence } from '@/components/matrix/ShadedSentence';
import { Source } from '@/components/model/Source';
import { Readout } from '@/components/ui/Readout';
import { SiteLink } from '@/components/ui/SiteLink';
import { Slider } from '@/components/ui/Slider';
import type { Tone } from '@/components/ui/tone';
import { gridOf } from '@/lib/linalg/grid';
import { type Vector, sum } from '@/lib/linalg/matrix';
import { GPT2 } from '@/lib/model/config';
import type { Stages } from '@/lib/model/questions/stages';
import { formatCount, formatFixed, formatProbability } from '@/lib/numbers/format';
import { wholeModel } from './definitions';
import styles from './model.module.css';
import { STAGES, type Stage } from './stages';

type Props = Pick<Stages, 'tokens' | 'vectors' | 'candidates'> & { temperatures: Vector };

/** A row of the picture: boxes that lead to their sections, and what comes out of them. A branch adds to the stream. */
function Step({
  boxes,
  isBranch,
  children,
}: {
  boxes: Stage[];
  isBranch?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.step}>
      <div className={isBranch ? styles.branch : styles.trunk}>
        {boxes.map((stage) => (
          <SiteLink key={stage} className={styles.box} href={STAGES[stage].href}>
            {STAGES[stage].name}
          </SiteLink>
        ))}
      </div>
      <div className={styles.result}>{children}</div>
    </div>
  );
}

function Strip({ name, row, tone }: { name: string; row: Vector; tone: Tone }): ReactNode {
  const grid = useMemo(() => gridOf([row]), [row]);
  return (
    <Heatmap
      name={name}
      title={name}
      shape={`${row.length} of ${GPT2.width}`}
      height="20px"
      {...{ grid, tone }}
    />
  );
}

function Drawing({ tokens, vectors, candidates, temperatures }: Props): ReactNode {
  const [{ block, temperature }, update, bind] = useFigure(wholeModel);
  const chosen = minIndex(temperatures, (recorded) => Math.abs(recorded - temperature));
  const probabilities = candidates.map((candidate) => candidate.probabilities[chosen]);
  return (
    <div className={styles.model}>
      <Step boxes={['tokens']}>
        <ShadedSentence
          look="tiles"
          words={tokens.map(({ label, id }, position) => ({ position, text: label, note: id }))}
        />
      </Step>
      <Step boxes={['embedding']}>
        <Strip name="The last token" row={vectors.stream[0]} tone="x" />
      </Step>
      <div className={styles.block}>
        <div className={styles.step}>
          <div className={styles.repeat}>× {GPT2.layers} blocks</div>
          <Slider name="Block" {...bind('block')} />
        </div>
        <Step boxes={['norm', 'attention']} isBranch>
          <Strip name="Attention adds" row={vectors.attention[block]} tone="accent" />
        </Step>
        <Step boxes={['norm', 'mlp']} isBranch>
          <Strip name="The MLP adds" row={vectors.mlp[block]} tone="accent" />
        </Step>
        <Step boxes={['residual']}>
          <Strip name="The sum so far" row={vectors.stream[block + 1]} tone="x" />
        </Step>
      </div>
      <Step boxes={['norm', 'unembedding', 'softmax']}>
        <Bars
          name="Likeliest next tokens"
          head="Probability"
          labelTone="accent"
          labels={candidates.map(({ label }) => label)}
          values={probabilities}
          format={formatProbability}
          before={[{ head: 'Logit', cells: candidates.map(({ logit }) => formatFixed(logit, 1)) }]}
        />
      </Step>
      <div className={styles.ending}>
        <Slider
          name="Temperature"
          value={temperatures[chosen]}
          min={temperatures[0]}
          max={temperatures[temperatures.length - 1]}
          step={temperatures[1] - temperatures[0]}
          onChange={(next) => update({ temperature: next })}
        />
        <Readout
          name="Probability of all other tokens"
          label={`The other ${formatCount(GPT2.vocabulary - candidates.length)} tokens share`}
        >
          {formatProbability(1 - sum(probabilities))}
        </Readout>
      </div>
      <Source model="GPT-2" />
    </div>
  );
}

export const WholeModelFigure = framed(wholeModel, Drawing, {
  convention: 'row',
  caption:
    'Read from the top. Each box is a link to the section that teaches it. The strips show the first 64 numbers of the last token’s vector. Move through the blocks, and then change the temperature.',
});
