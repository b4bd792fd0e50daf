import type { ReactNode } from 'react';
import { ModelStatus } from '@/components/model/ModelStatus';
import { Answer } from '@/components/model/heads/Answer';
import { WordView } from '@/components/model/insights/WordView';
import { drawable, useAnswer } from '@/components/model/useAnswer';
import { Notice } from '@/components/ui/Notice';
import { Switch } from '@/components/ui/Switch';
import { Row, Stack } from '@/components/ui/layout';
import styles from './lab.module.css';
import { HeadField } from './LayerAndHead';
import { choosePrecision, look } from './state';
import type { Lab } from './useLab';

function Comparison({ lab: { inputs, config }, texts }: { lab: Lab; texts: string[] }): ReactNode {
  const { layer, head, word, edits, precision, depth = Infinity } = inputs;
  const request = { texts, layer, head, word, edits, precision };
  const task = useAnswer('comparison', request, { lesser: layer > 0 ? { ...request, layer: 0 } : undefined });
  return (
    <>
      <ModelStatus task={{ ...task, result: drawable(task) }} onPrecision={choosePrecision} />
      <Answer task={task}>
        {(data) => (
          <WordView
            data={data}
            layers={config.layers}
            layer={depth}
            onLayer={(next) => look({ depth: next })}
            word={word}
            onWord={(id) => look({ word: id })}
          />
        )}
      </Answer>
    </>
  );
}

/** One word's query in two sentences, layer by layer. */
export default function CompareView({ lab }: { lab: Lab }): ReactNode {
  const { head, layer, edits } = lab.inputs;
  const { layers, width, headWidth, rotaryBase } = lab.config;
  const texts = lab.inputs.texts.filter(Boolean).slice(0, 2);
  return (
    <Stack className={styles.narrow}>
      <p className={styles.note}>
        One word in two sentences: a token that is in both of your first two sentences, and its query in each.
        The bars are {head === 'all' ? `all ${width} numbers` : `head ${head}’s ${headWidth} numbers`}, and
        the dashes on the second repeat the first. Similarity is the cosine of the angle between the whole
        queries: 1 means the same direction.
        {rotaryBase && ' They are taken before rotation, so a word’s position plays no part at layer 0.'}
        {edits.length > 0 && <span className="tone-accent"> The model is as you have changed it.</span>}
      </p>
      <Row start>
        <HeadField head={head} />
        <Switch value={layer === layers - 1} onChange={(isDeep) => look({ layer: isDeep ? layers - 1 : 0 })}>
          Go on to the last layer
        </Switch>
      </Row>
      {texts.length < 2 ? (
        <Notice>
          Add a second sentence that shares a word with the first, or take the pair under Examples.
        </Notice>
      ) : (
        <Comparison lab={lab} texts={texts} />
      )}
    </Stack>
  );
}
