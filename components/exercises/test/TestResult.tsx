import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { SiteLink } from '@/components/ui/SiteLink';
import { Row } from '@/components/ui/layout';
import { generateProblem } from '@/lib/exercises/practice/generate';
import { MAX_SEED, PRACTICE_ID, problemEntries } from '@/lib/exercises/practice/problem';
import type { Topic } from '@/lib/exercises/selfTest';
import { ExerciseView } from '../ExerciseView';
import styles from './test.module.css';

/** Far from the first seeds, which the practice on the same page begins with. */
const SEEDS_PER_TEST = 1000;

/** The weak topics in turn, and each round at its next level. */
function WeakPractice({ weak, seed }: { weak: readonly Topic[]; seed: number }): ReactNode {
  const [done, setDone] = useState(0);
  const { name, practice: kind, levels } = weak[done % weak.length];
  const level = levels[Math.floor(done / weak.length) % levels.length];
  const key = useMemo(
    () => ({ kind, level, seed: ((seed + 1) * SEEDS_PER_TEST + done) % (MAX_SEED + 1) }),
    [kind, level, seed, done],
  );
  const problem = useMemo(() => generateProblem(key), [key]);
  return (
    <div role="group" aria-label="Practice on your weak topics">
      <ExerciseView
        exercise={problem}
        kicker={name}
        link={{ id: PRACTICE_ID, entries: problemEntries(key) }}
      />
      <Row start className={`ui ${styles.actions}`}>
        <Button onClick={() => setDone(done + 1)}>Next problem</Button>
      </Row>
    </div>
  );
}

export function TestResult({
  seed,
  total,
  weak,
  isNew,
}: {
  seed: number;
  total: number;
  weak: readonly Topic[];
  isNew: boolean;
}): ReactNode {
  const [isPractising, setPractising] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  // The questions have just gone, and the button that had the focus with them.
  useEffect(() => void (isNew && heading.current?.focus()), [isNew]);
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>{`Test ${seed}: ${total - weak.length} of ${total} right`}</h3>
      {weak.length === 0 ? (
        <p>You have no weak topic in this test.</p>
      ) : (
        <>
          <p>Read the sections on these topics again:</p>
          <ul aria-label="Weak topics">
            {weak.map(({ name, path }) => (
              <li key={name}>
                <SiteLink href={path}>{name}</SiteLink>
              </li>
            ))}
          </ul>
          {isPractising ? (
            <WeakPractice {...{ weak, seed }} />
          ) : (
            <Row start className={`ui ${styles.actions}`}>
              <Button look="primary" onClick={() => setPractising(true)}>
                Practise these topics
              </Button>
            </Row>
          )}
        </>
      )}
    </>
  );
}
