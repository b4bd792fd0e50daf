import { type ReactNode, Suspense, lazy, useState } from 'react';
import insights from '@/components/model/insights/insights.module.css';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { SiteLink } from '@/components/ui/SiteLink';
import { Switch } from '@/components/ui/Switch';
import { Stack } from '@/components/ui/layout';
import { useStore } from '@/components/ui/useStore';
import type { Measured, Measurement, Subject } from '@/lib/model/insights/data';
import { type LabInputs, writeLabLink } from '@/lib/model/link';
import type { Precision } from '@/lib/model/types';
import type { Store } from '@/lib/site/store';
import type { LiveResult } from './LiveRun';
import { TypedSentences } from './TypedSentences';
import styles from './figures.module.css';

/** All that talks to the model is behind this import. */
const LiveRun = lazy(() => import('./LiveRun'));

interface LiveInputs {
  live: boolean;
  precision: Precision;
  /** In a figure that has this, the reader may type other sentences once it is live. */
  typed?: Readonly<Record<string, string>>;
}

interface Props<M extends Measurement, State> {
  figure: { store: Store<State>; update: (change: Partial<LiveInputs>) => void };
  what: M;
  subject: Subject;
  /** The token to compare once the figure is live, in place of the subject's. */
  word?: number;
  /** The keys of `typed` that stand for the subject's texts. By default, those texts. */
  typedAs?: readonly string[];
  recorded: Measured[M];
  /** Where in the model the numbers come from. By default, the subject's layer and head. */
  place?: string;
  /** What the lab needs, beside the subject, to open on what the figure shows. */
  lab: Partial<LabInputs>;
  children: (data: Measured[M]) => ReactNode;
}

/** Draws a recorded measurement, says so, and offers to make it afresh. */
export function Recorded<M extends Measurement, State extends LiveInputs>({
  figure: { store, update },
  what,
  recorded,
  lab,
  children,
  ...props
}: Props<M, State>): ReactNode {
  const { live: isLive, precision, typed } = useStore(store);
  const [latest, setLatest] = useState<LiveResult>();

  const { typedAs = props.subject.texts } = props;
  const texts = props.subject.texts.map((text, index) => (isLive ? (typed?.[typedAs[index]] ?? text) : text));
  const word = isLive ? props.word : props.subject.word;
  const subject = { ...props.subject, texts, word, precision };
  const isEdited =
    word !== props.subject.word || texts.some((text, index) => text !== props.subject.texts[index]);
  const live = isLive && latest && (latest.isCurrent || isEdited) ? latest : undefined;
  const data = live ? (live.data as Measured[M]) : isEdited ? undefined : recorded;
  const { place = `layer ${subject.layer}, head ${subject.head}` } = props;
  // A layer's weights are too large to record.
  const needsModel = lab.tab === 'weights' && subject.layer > 0;
  const edit = (index: number, text: string): void => update({ typed: { ...typed, [typedAs[index]]: text } });

  return (
    <Stack>
      {/* Above the result, whose height follows what is typed. */}
      {isLive && typed && <TypedSentences texts={texts} onEdit={edit} />}
      {data ? (
        <div className={insights.result} aria-busy={Boolean(live && !live.isCurrent)}>
          {children(data)}
        </div>
      ) : (
        <Notice actions={<Button onClick={() => update({ live: false })}>Show the recorded example</Button>}>
          GPT-2 has not run on this text yet. The recording is of another text, so it is not shown here.
        </Notice>
      )}
      <div className={styles.source}>
        <span>
          {data && (
            <span>
              <strong>{live && live.standIn !== 'recording' ? 'Live' : 'Recorded'}</strong>
              <span>{` from GPT-2, ${live?.standIn === 'first layer' ? 'layer 0' : place}. `}</span>
            </span>
          )}
          <SiteLink className="screen-only" href={`/gpt2/${writeLabLink({ ...subject, ...lab })}`}>
            {needsModel ? 'Open in the lab, which needs a download' : 'Open in the lab'}
          </SiteLink>
        </span>
        <span className="screen-only">
          <Switch checked={isLive} onChange={(on) => update({ live: on })}>
            Run live
          </Switch>
        </span>
      </div>
      {isLive && (
        <Suspense>
          {/* A new key drops the last result, which would otherwise stand under another head's name. */}
          <LiveRun
            key={JSON.stringify(props.subject)}
            what={what}
            subject={subject}
            isEdited={isEdited}
            onPrecision={(next) => update({ precision: next })}
            onResult={setLatest}
          />
        </Suspense>
      )}
    </Stack>
  );
}
