import type { ReactNode } from 'react';
import { InlineAction } from '@/components/model/InlineAction';
import { ModelStatus } from '@/components/model/ModelStatus';
import { Answer } from '@/components/model/heads/Answer';
import { NextWords, Verdict, leadOf } from '@/components/model/heads/NextWords';
import { awaitedOf, drawable, useAnswer } from '@/components/model/useAnswer';
import { CONTINUED, experimentOn } from '@/lib/model/recorded/experiments';
import styles from './heads.module.css';
import { TrailingSpace } from './TrailingSpace';
import { choosePrecision } from './state';
import type { Lab } from './useLab';

const STATUS = 'model-status';
const SETTLED = { isCurrent: true, isBusy: false };

/** An example waits for the model only once it is changed. Its offer stands with the edits, where it cannot move the plane under a drag. */
const waitsBesideEdits = ({ inputs }: Lab): boolean => Boolean(experimentOn(inputs.texts, inputs.model));

/** The sentence with its next word, and the weights behind it. On a phone the sentence keeps to the foot of the screen, so that every control has it in view. */
export function VerdictBar({ lab }: { lab: Lab }): ReactNode {
  const { next, inputs, sentence } = lab;
  const isBesideEdits = waitsBesideEdits(lab);
  const waiting = (
    <p className={styles.unfinished}>
      {inputs.texts[sentence] ? (
        <span translate="no">{leadOf(inputs.texts[sentence])} …</span>
      ) : (
        'Type a sentence, and the model continues it.'
      )}{' '}
      {next.problem && (
        <InlineAction onClick={() => document.getElementById(STATUS)?.scrollIntoView({ block: 'center' })}>
          {next.problem.offers ? 'Needs the model' : 'See why'}
        </InlineAction>
      )}
    </p>
  );
  return (
    <div className={styles.status}>
      <div className={styles.verdict}>
        <Answer task={next} otherwise={waiting}>
          {(result) => <Verdict next={result} />}
        </Answer>
        <TrailingSpace lab={lab} />
      </div>
      <div id={isBesideEdits ? undefined : STATUS}>
        <ModelStatus
          task={{ ...(isBesideEdits ? SETTLED : next), result: drawable(next) }}
          onPrecision={choosePrecision}
        />
      </div>
    </div>
  );
}

export function OfferBesideEdits({ lab }: { lab: Lab }): ReactNode {
  if (!waitsBesideEdits(lab) || !awaitedOf(lab.next).isDelayed) return null;
  return (
    <div id={STATUS}>
      <ModelStatus task={lab.next} quiet onPrecision={choosePrecision} />
    </div>
  );
}

/** Line ends would break up a phrase of a few words. */
const inOneLine = (text: string): string => `…${text.replaceAll('\n', ' ↵')}`;

export function NextPane({ lab: { next, study, inputs } }: { lab: Lab }): ReactNode {
  const continuation = useAnswer(
    'continuation',
    study && !next.problem ? { ...study, length: CONTINUED } : undefined,
  );
  const isEdited = inputs.edits.length > 0;
  return (
    <div className={styles.next}>
      {drawable(next) && (
        <>
          <h3>The likeliest next tokens</h3>
          <Answer task={next}>{(result) => <NextWords next={result} />}</Answer>
          <p className={styles.marks}>A token such as “…ing” continues the last word. “↵” is a line break.</p>
          <Answer
            task={continuation}
            className={styles.continuation}
            otherwise={
              continuation.problem && <ModelStatus task={continuation} quiet onPrecision={choosePrecision} />
            }
          >
            {({ edited, unedited }) => (
              <dl aria-label="The likeliest token, again and again">
                <dt>{isEdited ? 'Before' : 'Continuation'}</dt>
                <dd translate="no">{inOneLine(unedited)}</dd>
                {isEdited && <dt>After</dt>}
                {isEdited && <dd translate="no">{inOneLine(edited)}</dd>}
              </dl>
            )}
          </Answer>
        </>
      )}
    </div>
  );
}
