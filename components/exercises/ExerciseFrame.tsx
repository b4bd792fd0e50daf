import { type KeyboardEvent, type ReactNode, use, useRef } from 'react';
import { Fault } from '@/components/frame/Guard';
import { ShareMenu } from '@/components/frame/ShareMenu';
import { FullScreenButton, Stage } from '@/components/frame/Stage';
import { ToolTray } from '@/components/frame/ToolTray';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { LinkFaults } from '@/components/ui/LinkFaults';
import { Notice } from '@/components/ui/Notice';
import { Text } from '@/components/ui/Text';
import type { Convention } from '@/lib/attention/convention';
import { type ExerciseBase, SERIES_NAMES } from '@/lib/exercises/exerciseBase';
import type { Finding } from '@/lib/exercises/findings';
import { draftEntries } from '@/lib/exercises/link';
import styles from './Exercise.module.css';
import { startAgain } from '@/lib/progress/drafts';
import { type FragmentEntries, writeFragment } from '@/lib/site/fragment';
import { Feedback, Help } from './Feedback';
import { PlacementContext } from './placement';
import { DraftNotices } from './progress/DraftNotices';
import { StandingMark } from './progress/StandingMark';
import { StorageNotice } from './progress/StorageNotice';
import type { Attempt } from './useAttempt';

interface Props {
  exercise: ExerciseBase;
  attempt: Attempt;
  /** Replaces the plain check. With `null` there is none. */
  onCheck?: (() => void) | null;
  /** Says which way vectors are written. */
  convention?: Convention;
  /** For a view whose findings have their own sentences. */
  words?: (finding: Finding) => string;
  /** Where the reader answers. */
  children: ReactNode;
}

const CONVENTION_NOTES = { col: 'vectors are columns', row: 'vectors are rows' };

function helpLabel(steps: number, hints: number, mostSteps: number): string {
  if (steps >= mostSteps) return 'Hide help';
  if (steps === hints) return 'Show solution';
  return steps === 0 ? 'Hint' : 'Next hint';
}

/** What every exercise has round its figure: title, prompt, Check, feedback, help, sharing and the full screen. */
export function ExerciseFrame({ exercise, attempt, onCheck, convention, words, children }: Props): ReactNode {
  const { id, title, series, prompt, hints } = exercise;
  const { heading: Heading = 'h3', link = { id, entries: [] }, kicker, setting } = use(PlacementContext);
  const isExam = setting === 'exam';
  const mostHelp = isExam ? 0 : hints.length + (setting === 'homework' ? 0 : 1);
  const checkButton = useRef<HTMLButtonElement>(null);
  const check = onCheck ?? ((): void => void attempt.check());
  const entries = (): FragmentEntries => [...link.entries, ...draftEntries(attempt.answer)];

  function checkOnEnter({ key, target, nativeEvent }: KeyboardEvent): void {
    if (key === 'Enter' && !isExam && target instanceof HTMLInputElement && !nativeEvent.isComposing) check();
  }

  return (
    <section id={id} aria-labelledby={`${id}-title`} className={styles.exercise}>
      <Stage>
        <div className={styles.kicker}>
          <span>
            {kicker ?? (series ? SERIES_NAMES[series] : 'Exercise')}
            {convention && <span className={styles.convention}> · {CONVENTION_NOTES[convention]}</span>}
          </span>
          {/* A standing never falls, and homework is marked as it stands now. */}
          {setting !== 'homework' && !isExam && <StandingMark standing={attempt.entry.standing} />}
        </div>
        <Heading id={`${id}-title`} className={styles.title}>
          {title}
        </Heading>
        <p className={styles.prompt}>
          <Text>{prompt}</Text>
        </p>
        <LinkFaults faults={attempt.linkFaults} />
        {attempt.leaveLink && (
          <Notice actions={<Button onClick={attempt.leaveLink}>Use my own work</Button>}>
            This answer came with the link. It is not saved, and your own work is untouched.
          </Notice>
        )}
        <div className={`ui ${styles.work}`} onKeyDown={checkOnEnter}>
          {children}
        </div>
        <div className={`ui screen-only ${styles.actions}`}>
          {onCheck !== null && !isExam && (
            <Button ref={checkButton} look="primary" onClick={check}>
              Check
            </Button>
          )}
          {mostHelp > 0 && (
            <Button onClick={() => attempt.setHelp(attempt.help >= mostHelp ? 0 : attempt.help + 1)}>
              {helpLabel(attempt.help, hints.length, mostHelp)}
            </Button>
          )}
          <div className={styles.tools}>
            <Button look="quiet" onClick={() => attempt.revise(startAgain)}>
              <Icon name="reset" />
              Start again
            </Button>
            <ToolTray>
              {!setting && (
                <ShareMenu
                  id={link.id}
                  title={title}
                  entries={entries}
                  fragment={() => writeFragment([['exercise', link.id], ...entries()])}
                />
              )}
              <div className={styles.enlarge}>
                <FullScreenButton />
              </div>
            </ToolTray>
          </div>
        </div>
        <DraftNotices attempt={attempt} onSettled={() => checkButton.current?.focus()} />
        {attempt.failure !== undefined && <Fault what="The check" error={attempt.failure} />}
        <Feedback attempt={attempt} words={words} />
        <Help exercise={exercise} steps={attempt.help} />
        {!setting && <StorageNotice id={id} />}
      </Stage>
    </section>
  );
}
