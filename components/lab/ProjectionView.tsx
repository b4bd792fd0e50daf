import type { ReactNode } from 'react';
import { ShareMenu } from '@/components/frame/ShareMenu';
import { FullScreenButton, Stage } from '@/components/frame/Stage';
import { ModelStatus } from '@/components/model/ModelStatus';
import { Projection } from '@/components/model/projection/Projection';
import { otherSharers } from '@/components/model/wording';
import { Output } from '@/components/ui/Output';
import { Switch } from '@/components/ui/Switch';
import type { ModelConfig } from '@/lib/model/config';
import { type HeadOrAll, headSpan } from '@/lib/model/heads';
import { Edits } from './Edits';
import { HeadField, LayerField } from './LayerAndHead';
import { SentenceChoice } from './SentenceChoice';
import { linkOf } from './aside';
import heads from './heads.module.css';
import styles from './lab.module.css';
import { HeadPane } from './head/HeadPane';
import { choosePrecision, look } from './state';
import type { Lab } from './useLab';

function describeHead(head: HeadOrAll, config: ModelConfig): string {
  if (head === 'all')
    return `A simplification: all ${config.width} columns as one head. The model itself splits them into ${config.heads}.`;
  const { start, length } = headSpan(config, 'q', head);
  const others = otherSharers(config, head);
  const sharing = others ? ` of Q, and shares those of K and V with ${others}` : '';
  return `Head ${head} owns the marked columns, ${start} to ${start + length - 1}${sharing ? `,${sharing}` : ''}.`;
}

/** The whole batch, through one layer's three maps. */
export function ProjectionView({ lab: { inputs, config, projection } }: { lab: Lab }): ReactNode {
  const isRotated = inputs.rotation === 'after';
  return (
    <>
      <div className={styles.controls}>
        <LayerField layer={inputs.layer} />
        <HeadField head={inputs.head} />
        {config.rotaryBase && (
          <Switch value={isRotated} onChange={(on) => look({ rotation: on ? 'after' : 'before' })}>
            After rotation
          </Switch>
        )}
        <Output className={styles.headNote}>
          {describeHead(inputs.head, config)}
          {inputs.edits.length > 0 && (
            <span className="tone-accent"> The model is as you have changed it, below.</span>
          )}
        </Output>
      </div>
      <ModelStatus task={projection.status} onPrecision={choosePrecision} />
      <Projection view={projection} showsHead showsRotated={isRotated} />
    </>
  );
}

/** The chosen head and the edits, under the projection. They have a full screen of their own. */
export function ProjectionDetail({ lab }: { lab: Lab }): ReactNode {
  return (
    <Stage>
      <div className={heads.detail}>
        <section className={heads.head}>
          <SentenceChoice lab={lab} />
          <HeadPane lab={lab} />
        </section>
        <div>
          <Edits lab={lab} />
          <div className={`screen-only ${styles.tools}`}>
            <ShareMenu title={`One head of ${lab.config.title}`} fragment={() => linkOf(lab.inputs)} />
            <FullScreenButton />
          </div>
        </div>
      </div>
    </Stage>
  );
}
