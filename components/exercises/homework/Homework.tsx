import { type ReactNode, useState } from 'react';
import { ShareMenu } from '@/components/frame/ShareMenu';
import { useAddress } from '@/components/frame/useAddress';
import { Notice } from '@/components/ui/Notice';
import { SiteLink } from '@/components/ui/SiteLink';
import { useStore } from '@/components/ui/useStore';
import {
  ASSIGNMENT_ID,
  type Assignment,
  type LoadExercises,
  PLAIN_ASSIGNMENT,
  titleOf,
} from '@/lib/assignment/assignment';
import { assignmentEntries, readAssignment, writeAssignment } from '@/lib/assignment/link';
import { homeworkId } from '@/lib/assignment/savedWork';
import { messageOf } from '@/lib/site/missingScript';
import { createStore } from '@/lib/site/store';
import styles from './Homework.module.css';
import { StudentWork } from './StudentWork';

/** What the page shows without a link. */
const EXAMPLE: Assignment = { ...PLAIN_ASSIGNMENT, title: 'An example assignment' };

/** `undefined` until a link has been opened, and `null` if it could not be. */
const linked = createStore<Assignment | null | undefined>(undefined);

/** The assignment that the address holds, for a student to do and hand in. */
export function Homework({ load }: { load: LoadExercises }): ReactNode {
  const opened = useStore(linked);
  const [hasArrived, setArrived] = useState(false);
  const [faults, setFaults] = useState<readonly string[]>([]);
  useAddress({
    id: ASSIGNMENT_ID,
    inputs: linked,
    isMeant: (link) => [...link.keys()].some((key) => key !== 'v'),
    read: (fragment) =>
      readAssignment(fragment, load).catch((error: unknown) => ({ state: null, faults: [messageOf(error)] })),
    write: (assignment) => (assignment ? writeAssignment(assignment) : location.hash),
    show({ state, faults: found }) {
      linked.set(state);
      setFaults(found);
    },
    onArrival: () => setArrived(true),
  });

  const assignment = hasArrived && opened === undefined ? EXAMPLE : opened;
  const title = assignment ? titleOf(assignment) : 'Assignment';
  return (
    <section aria-label="Assignment" aria-busy={!hasArrived} className={styles.homework}>
      <header className={styles.header}>
        <h1>{title}</h1>
        {assignment && (
          <span className="screen-only">
            <ShareMenu
              id={ASSIGNMENT_ID}
              title={title}
              entries={() => assignmentEntries(assignment)}
              fragment={() => writeAssignment(assignment)}
            />
          </span>
        )}
      </header>
      {faults.length > 0 && (
        <Notice error>
          This link could not be opened whole. {faults.join(' ')}
          {assignment &&
            ' Ask your teacher for it again: work on this one may not count as the same assignment.'}
        </Notice>
      )}
      {assignment === EXAMPLE && (
        <Notice>
          Students: open the link that your teacher gave you. Teachers:{' '}
          <SiteLink href="/playground/#set-it-as-homework">make your own in the playground</SiteLink>.
        </Notice>
      )}
      {assignment && <StudentWork key={homeworkId(assignment)} assignment={assignment} />}
    </section>
  );
}
