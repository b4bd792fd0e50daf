import { type ReactNode, useState } from 'react';
import { SpectrumView } from '@/components/model/insights/SpectrumView';
import { useAnswer } from '@/components/model/useAnswer';
import styles from '../heads.module.css';
import { WeightLetter } from '@/components/ui/Letter';
import { fusedWidth } from '@/lib/model/heads';
import type { Matrices } from '@/lib/model/questions/matrices';
import type { Lab } from '../useLab';
import { HeadAnswer, HeadRun } from './HeadAnswer';
import { WeightZoom } from './WeightZoom';

function Spectrum({ lab, weights }: { lab: Lab; weights: Matrices }): ReactNode {
  const { width, headWidth, rotaryBase } = weights.model.config;
  const [place, setPlace] = useState(headWidth);
  const task = useAnswer('spectrum', { ...weights.request, head: lab.inputs.head }, { source: 'model' });
  return (
    <>
      <p className={styles.key}>
        Whatever the sentence, the head’s two maps meet in one {width} × {width} matrix,{' '}
        <WeightLetter of="q" /> <WeightLetter of="k" transposed />. It passes through {headWidth} numbers, so
        its rank is at most {headWidth}.
        {rotaryBase &&
          ' In this model a rotation stands between the two, so this matrix holds only for a token that attends to itself. Each other distance has its own.'}
      </p>
      <HeadAnswer lab={lab} task={task}>
        {({ values }) => <SpectrumView values={values} size={width} place={place} onPlace={setPlace} />}
      </HeadAnswer>
    </>
  );
}

export default function WeightsTab({ lab }: { lab: Lab }): ReactNode {
  const { inputs, config, projection } = lab;
  const { weights } = projection;
  return (
    <HeadRun lab={lab} withWeights>
      {() =>
        weights && (
          <>
            <WeightZoom key={inputs.head} weights={weights} head={inputs.head} />
            <p className={styles.key}>
              Layer {weights.request.layer}’s{' '}
              {!config.isFused ? (
                'three matrices, transposed from how they are stored and set side by side'
              ) : (
                <code>c_attn</code>
              )}
              , [{config.width}, {fusedWidth(config)}]: a row for each input coordinate and a column for each
              output. The head’s columns are marked, and each map has its own colour scale. Scroll or pinch to
              zoom, drag to move, and press a weight to read it.
            </p>
            {inputs.head !== 'all' && <Spectrum lab={lab} weights={weights} />}
          </>
        )
      }
    </HeadRun>
  );
}
