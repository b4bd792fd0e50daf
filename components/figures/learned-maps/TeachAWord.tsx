'use client';
import type { ReactNode } from 'react';
import { Panel, Verdict } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { InTheLab } from '@/components/model/InTheLab';
import { Source } from '@/components/model/Source';
import { Change } from '@/components/model/training/Change';
import { TrainingCurve } from '@/components/model/training/TrainingCurve';
import { describeRun } from '@/components/model/training/wording';
import { MAP_OPTIONS } from '@/components/ui/Letter';
import { Segmented } from '@/components/ui/Segmented';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { TAUGHT } from '@/lib/model/recorded/subjects';
import { teachAWord } from './definitions';
import styles from './lessons.module.css';
import { placeOf, runOf } from './lessons';

function Drawing(): ReactNode {
  const [{ word, map }, , bind] = useFigure(teachAWord);
  const { probabilities, effects } = runOf(word, map);
  return (
    <Stack>
      <p translate="no" className={styles.sentence}>
        {TAUGHT[word]} <strong className="tone-accent">{word}</strong>
      </p>
      <Row>
        <Segmented name="Word" labelled translate="no" options={['banana', 'John']} {...bind('word')} />
        <Segmented name="Map" labelled options={MAP_OPTIONS} {...bind('map')} />
      </Row>
      <Panels count={2}>
        <div>
          <TrainingCurve word={word} role={map} probabilities={probabilities} height={170} />
          <Verdict name="Training GPT-2">{describeRun(word, probabilities)}</Verdict>
        </div>
        <Panel title="What else changed: the next word of other sentences">
          <dl className={styles.others}>
            {effects.map((effect) => (
              <div key={effect.text}>
                <dt translate="no">{`${effect.text} …`}</dt>
                <dd>
                  <Change effect={effect} />
                </dd>
              </div>
            ))}
          </dl>
        </Panel>
      </Panels>
      <Source model="GPT-2">
        <InTheLab {...placeOf(word)}>Teach it your own word in the lab</InTheLab>
      </Source>
    </Stack>
  );
}

export const TeachAWord = framed(teachAWord, Drawing, {
  convention: 'row',
  caption:
    'Each run trains one map, in all heads of layer 9. It stops when the word’s probability passes the dashed line, or after 30 steps. Try both words with each map.',
});
