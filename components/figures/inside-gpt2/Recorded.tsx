import { type ReactNode, Suspense, lazy, useState } from 'react';
import insights from '@/components/model/insights/insights.module.css';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { SiteLink } from '@/components/ui/SiteLink';
import { Switch } from '@/components/ui/Switch';
import { Stack } from '@/components/ui/layout';
import { useStore } from '@/components/ui/useStore';
import { type LabInputs, writeLabLink } from '@/lib/model/formats/link';
import type { Precision } from '@/lib/model/provenance';
import type { ModelQuestion, RequestOf, ResultOf } from '@/lib/model/questions/ask';
import type { Subject } from '@/lib/model/questions/subject';
import styles from './figures.module.css';
import { type Recording, answerIn, keyOf } from '@/lib/model/recorded/recording';
import type { Store } from '@/lib/site/store';
import type { LiveResult } from './LiveRun';

// All that only a live figure needs is behind these imports.
const LiveRun = lazy(() => import('./LiveRun'));
const TypedSentences = lazy(() => import('./TypedSentences'));

interface LiveInputs {
  live: boolean;
  precision: Precision;
  /** In a figure that has this, the reader may type other sentences once it is live. */
  typed?: Readonly<Record<string, string>>;
}

interface Props<Q extends ModelQuestion, State> {
  figure: { store: Store<State>; update: (change: Partial<LiveInputs>) => void };
  question: Q;
  subject: RequestOf<Q> & Subject & { word?: number };
  /** The token to compare once the figure is live, in place of the subject's. */
  word?: number;
  recording: Recording;
  /** Where in the model the numbers come from. By default, the subject's layer and head. */
  place?: string;
  /** What the lab needs, beside the subject, to open on what the figure shows. */
  lab: Partial<LabInputs>;
  children: (data: ResultOf<Q>) => ReactNode;
}

/** Draws a recorded answer, says so, and offers to compute it afresh. */
export function Recorded<Q extends ModelQuestion, State extends LiveInputs>({
  figure: { store, update },
  question,
  recording,
  lab,
  children,
  ...props
}: Props<Q, State>): ReactNode {
  const { live: isLive, precision, typed } = useStore(store);
  const [latest, setLatest] = useState<LiveResult>();

  const recorded = answerIn(recording, question, props.subject);
  const texts = props.subject.texts.map((text) => (isLive ? (typed?.[text] ?? text) : text));
  const word = isLive ? props.word : props.subject.word;
  const subject = { ...props.subject, texts, word, precision };
  const isEdited =
    word !== props.subject.word || texts.some((text, index) => text !== props.subject.texts[index]);
  const live = isLive && latest && (latest.isCurrent || isEdited) ? latest : undefined;
  const data = live ? (live.data as ResultOf<Q>) : isEdited ? undefined : recorded;
  const { place = `layer ${subject.layer}, head ${subject.head}` } = props;
  // A layer's weights are too large to record.
  const needsModel = lab.tab === 'weights' && subject.layer > 0;
  const edit = (index: number, text: string): void =>
    update({ typed: { ...typed, [props.subject.texts[index]]: text } });

  return (
    <Stack>
      {/* Above the result, whose height follows what is typed. */}
      {isLive && typed && (
        <Suspense>
          <TypedSentences texts={texts} onEdit={edit} />
        </Suspense>
      )}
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
          <Switch value={isLive} onChange={(on) => update({ live: on })}>
            Run live
          </Switch>
        </span>
      </div>
      {isLive && (
        <Suspense>
          {/* A new key drops the last result, which would otherwise stand under another head's name. */}
          <LiveRun
            key={keyOf(props.subject)}
            question={question}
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
