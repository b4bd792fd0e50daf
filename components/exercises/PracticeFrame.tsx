import { type ReactNode, useMemo } from 'react';
import { useAddress } from '@/components/frame/useAddress';
import { Button } from '@/components/ui/Button';
import { LinkFaults } from '@/components/ui/LinkFaults';
import { Segmented } from '@/components/ui/Segmented';
import { SiteLink } from '@/components/ui/SiteLink';
import { useStore } from '@/components/ui/useStore';
import type { Problem } from '@/lib/exercises/practice/draw';
import {
  FIRST_PROBLEM,
  LEVELS,
  PRACTICE_ID,
  PRACTICE_KINDS,
  PRACTICE_NAMES,
  type PracticeKind,
  type ProblemKey,
  nextSeed,
  problemEntries,
  problemId,
  problemPath,
  readProblemKey,
} from '@/lib/exercises/practice/problem';
import { writeFragment } from '@/lib/site/fragment';
import { LinkReader } from '@/lib/site/linkReader';
import { createStore } from '@/lib/site/store';
import { ExerciseView } from './ExerciseView';
import styles from './Practice.module.css';
import { type Placement, isLinkTo } from './placement';
import { progress, useProgress } from './progress/useProgress';

/** The problem that a link names. It stands in for the reader's own place until they move on. */
const linkedProblem = createStore<{ key: ProblemKey; faults: readonly string[] } | undefined>(undefined);

const namesProblem = (link: URLSearchParams): boolean =>
  Object.keys(FIRST_PROBLEM).some((key) => link.has(key));

function useLinkedProblem(): typeof linkedProblem.initial {
  useAddress({
    id: PRACTICE_ID,
    anchor: PRACTICE_ID,
    inputs: linkedProblem,
    isMeant: (link) =>
      namesProblem(link) && !link.has('figure') && (!link.has('exercise') || isLinkTo(PRACTICE_ID, link)),
    read(fragment) {
      const link = new LinkReader(fragment);
      const state = namesProblem(link.keys) ? { key: readProblemKey(link), faults: link.faults } : undefined;
      return { state, faults: link.faults };
    },
    write: (linked) => (linked ? writeFragment(problemEntries(linked.key)) : `#${PRACTICE_ID}`),
    show: ({ state }) => linkedProblem.set(state),
    // The link may also hold a draft.
    leavesAddress: (linked) => linked !== undefined,
  });
  return useStore(linkedProblem);
}

interface Props extends Pick<Placement, 'heading'> {
  generate: (key: ProblemKey) => Problem;
  /** The one kind that `generate` knows, if it does not know all. */
  only?: PracticeKind;
}

/** Generated problems without end. */
export function PracticeFrame({ generate, only, heading }: Props): ReactNode {
  // The reader's place is remembered as the draft of an entry of its own.
  const placeId = only ? `${PRACTICE_ID}-${only}` : PRACTICE_ID;
  const place = useProgress(({ entries }) => entries[placeId]?.draft);
  const linked = useLinkedProblem();
  const wanted = linked?.key ?? readProblemKey(new LinkReader(place));
  const { level, seed } = wanted;
  const kind = only ?? wanted.kind;
  const key = { kind, level, seed };
  const problem = useMemo(() => generate({ kind, level, seed }), [generate, kind, level, seed]);
  const solved = useProgress(
    ({ entries }) =>
      Object.entries(entries).filter(
        ([id, { standing }]) => id.startsWith(problemId({ kind, level })) && standing !== 'open',
      ).length,
  );

  function go(change: Partial<ProblemKey>): void {
    const draft = Object.fromEntries(problemEntries({ ...key, ...change }));
    progress.update(placeId, (entry) => ({ ...entry, draft }));
    linkedProblem.set(undefined);
  }

  return (
    <div id={PRACTICE_ID} role="group" aria-label="Practice" data-embedded="" className={styles.practice}>
      {linked && <LinkFaults faults={linked.faults} />}
      <div className={`ui screen-only ${styles.bar}`}>
        {!only && (
          <Segmented
            name="Kind of problem"
            options={PRACTICE_KINDS.map((value) => ({ value, label: PRACTICE_NAMES[value] }))}
            value={kind}
            onChange={(next) => go({ kind: next })}
          />
        )}
        <Segmented
          name="Level"
          labelled
          options={LEVELS}
          value={level}
          onChange={(next) => go({ level: next })}
        />
        <span className={styles.count}>{solved} solved at this level</span>
      </div>
      <ExerciseView
        exercise={problem}
        heading={heading}
        link={{ id: PRACTICE_ID, entries: problemEntries(key) }}
      />
      <div className={`ui screen-only ${styles.bar}`}>
        <Button onClick={() => go({ seed: nextSeed(seed) })}>Next problem</Button>
        <SiteLink href={problemPath(key)}>Link to this problem</SiteLink>
      </div>
    </div>
  );
}
