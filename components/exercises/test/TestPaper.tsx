import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { Notice } from '@/components/ui/Notice';
import { SiteLink } from '@/components/ui/SiteLink';
import { Row } from '@/components/ui/layout';
import { gradeAtOnce } from '@/lib/exercises/grade';
import { nextSeed } from '@/lib/exercises/practice/problem';
import { type TestQuestion, type Topic, selfTest, testId } from '@/lib/exercises/selfTest';
import type { Answer } from '@/lib/exercises/verdict';
import { readerOf } from '@/lib/numbers/read';
import { writeFragment } from '@/lib/site/fragment';
import { messageOf } from '@/lib/site/missingScript';
import { listed } from '@/lib/site/words';
import { ExerciseView } from '../ExerciseView';
import { askToKeepProgress, progress, useProgress } from '../progress/useProgress';
import { TestResult } from './TestResult';
import styles from './test.module.css';

/** Each question's status, by its number. */
async function marksOf(questions: readonly TestQuestion[]): Promise<Answer> {
  const answers = questions.map(({ exercise }) => progress.get().entries[exercise.id]?.draft ?? {});
  const read = await readerOf(
    answers.flatMap((answer, at) => (questions[at].exercise.kind === 'numbers' ? Object.values(answer) : [])),
  );
  return Object.fromEntries(
    questions.map(({ exercise }, at) => [at + 1, gradeAtOnce(exercise, answers[at], read).status]),
  );
}

interface Props {
  topics: readonly Topic[];
  seed: number;
  onTake: (seed: number) => void;
}

export function TestPaper({ topics, seed, onTake }: Props): ReactNode {
  const questions = useMemo(() => selfTest(topics, seed), [topics, seed]);
  // The marks are those of the moment of finishing, so that looking at a solution cannot change them.
  const marks = useProgress(({ entries }) => entries[testId(seed)]?.draft);
  const [unfinished, setUnfinished] = useState<string[]>([]);
  const [isNew, setNew] = useState(false);
  const [fault, setFault] = useState<string>();

  async function finish(isSure: boolean): Promise<void> {
    const draft = await marksOf(questions);
    const open = Object.keys(draft).filter((number) => draft[number] === 'unfinished');
    if (open.length > 0 && !isSure) return setUnfinished(open);
    progress.update(testId(seed), (entry) => ({ ...entry, draft }));
    setNew(true);
    askToKeepProgress();
  }
  const tryFinish = (isSure: boolean): void =>
    void finish(isSure).catch((error: unknown) => setFault(messageOf(error)));

  const link = (
    <SiteLink href={`/exercises/${writeFragment([['test', String(seed)]])}`}>Link to test {seed}</SiteLink>
  );
  if (!marks) {
    return (
      <>
        {questions.map(({ exercise }) => (
          <ExerciseView key={exercise.id} exercise={exercise} kicker={`Test ${seed}`} setting="exam" />
        ))}
        {fault && <Notice error>{fault}</Notice>}
        <div aria-live="polite">
          {unfinished.length > 0 && (
            <Notice actions={<Button onClick={() => tryFinish(true)}>Finish anyway</Button>}>
              {`These questions have a blank or an answer that could not be read: ${listed(unfinished)}. They would count as wrong.`}
            </Notice>
          )}
        </div>
        <Row start className={`ui ${styles.actions}`}>
          <Button look="primary" onClick={() => tryFinish(false)}>
            Finish the test
          </Button>
          {link}
        </Row>
      </>
    );
  }

  const isRight = (at: number): boolean => marks[at + 1] === 'correct';
  return (
    <>
      <TestResult
        seed={seed}
        isNew={isNew}
        total={questions.length}
        weak={questions.filter((_, at) => !isRight(at)).map(({ topic }) => topic)}
      />
      <Disclosure lazy summary="Go through your answers, with explanations">
        {questions.map(({ exercise, topic }, at) => (
          <ExerciseView
            key={exercise.id}
            exercise={exercise}
            kicker={`${topic.name}: ${isRight(at) ? 'right' : 'wrong'}`}
            setting="review"
          />
        ))}
      </Disclosure>
      <Row start className={`ui ${styles.actions}`}>
        <Button onClick={() => onTake(nextSeed(seed))}>Take another test</Button>
        {link}
      </Row>
    </>
  );
}
