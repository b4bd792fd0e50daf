import clsx from 'clsx';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { CodeEditor } from '@/components/code/CodeEditor';
import { Button } from '@/components/ui/Button';
import { Row, Stack } from '@/components/ui/layout';
import type { Finding } from '@/lib/exercises/findings';
import { type ChecklistItem, type CodeExercise, codeOf, gradeCode } from '@/lib/exercises/kinds/code';
import type { Report } from '@/lib/exercises/ladder/checklist';
import { type Answer, type Verdict, notFinished } from '@/lib/exercises/verdict';
import { MissingScript, messageOf } from '@/lib/site/missingScript';
import { ExerciseFrame } from '../ExerciseFrame';
import { Text } from '@/components/ui/Text';
import { useSolvedCode } from '../progress/useProgress';
import { useAttempt } from '../useAttempt';
import styles from './CodeView.module.css';

type Wording = (finding: Finding) => string;

const Comparison = dynamic(() => import('./Comparison').then((view) => view.Comparison));

const MARKS = {
  passed: { sign: '✓', words: 'passed', tone: 'tone-right' },
  failed: { sign: '✗', words: 'failed', tone: 'tone-wrong' },
  waiting: { sign: '○', words: 'not reached', tone: 'tone-muted' },
};
const PHASES = {
  idle: 'Check runs your code in this page.',
  loading: 'Loading…',
  running: 'Running your code…',
};

function Checklist({
  steps,
  report,
}: {
  steps: readonly string[];
  report?: Report & { words: Wording };
}): ReactNode {
  const items: readonly (ChecklistItem | undefined)[] = report?.checklist ?? [];
  return (
    <ol aria-label="Checklist" className={styles.checklist}>
      {steps.map((step, index) => {
        const { sign, words, tone } = MARKS[items[index]?.status ?? 'waiting'];
        return (
          <li key={step}>
            <span role="img" aria-label={words} className={tone}>
              {sign}
            </span>
            <strong>{step}</strong>
            <span className="tone-muted">
              <Text>{report && items[index] ? report.words(items[index].finding) : ''}</Text>
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function CodeView({ exercise }: { exercise: CodeExercise }): ReactNode {
  const [phase, setPhase] = useState<keyof typeof PHASES>('idle');
  // The sentences of the checklist arrive with the script that runs the code.
  const [report, setReport] = useState<Report & { words: Wording }>();

  async function judge(answer: Answer): Promise<Verdict> {
    setPhase('loading');
    setReport((last) => last && { checklist: [], printed: [], words: last.words });
    const [{ checkInWorker }, { codeWordsOf }] = await Promise.all([
      import('@/lib/exercises/ladder/inWorker'),
      import('@/lib/exercises/ladder/wording'),
    ]);
    try {
      const latest = await checkInWorker(exercise.step, codeOf(exercise, answer), () => setPhase('running'));
      setReport({ ...latest, words: codeWordsOf });
      return gradeCode(exercise, latest);
    } catch (error) {
      if (error instanceof MissingScript) throw error;
      return notFinished({ code: 'run-failed', error: messageOf(error) });
    }
  }

  const attempt = useAttempt(exercise, (answer) => judge(answer).finally(() => setPhase('idle')));
  const earlier = exercise.extends;
  const solvedCode = useSolvedCode(earlier?.id);
  const shown = attempt.checks > 0 ? report : undefined;
  const check = (): void => {
    if (phase === 'idle') void attempt.check();
  };

  return (
    <ExerciseFrame
      exercise={exercise}
      attempt={attempt}
      onCheck={check}
      convention="row"
      words={report?.words}
    >
      <Stack>
        {earlier && attempt.answer.code === undefined && (
          <Row start>
            <Button onClick={() => attempt.change({ code: exercise.start + (solvedCode ?? earlier.given) })}>
              {solvedCode
                ? 'Copy in my code from the step before'
                : 'Copy in the given code for the step before'}
            </Button>
          </Row>
        )}
        <CodeEditor
          name="Your code"
          value={codeOf(exercise, attempt.answer)}
          // The starting text is no work, and must not displace any in an import.
          onChange={(code) => attempt.change({ code: code === exercise.start ? undefined : code })}
          onRun={check}
        />
        <p aria-live="polite" className={clsx(styles.phase, phase === 'idle' && 'tone-muted')}>
          {PHASES[phase] +
            (exercise.step === 'projection' && phase !== 'running'
              ? ' The first run fetches GPT-2’s layer 0, about 7 MB.'
              : '')}
        </p>
        {shown && shown.printed.length > 0 && (
          <pre role="log" aria-label="What your code printed" className={styles.printed}>
            {shown.printed.join('\n')}
          </pre>
        )}
        {shown?.compared && <Comparison {...shown.compared} />}
        <Checklist steps={exercise.checklist} report={shown} />
      </Stack>
    </ExerciseFrame>
  );
}
