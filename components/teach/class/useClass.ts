import { useEffect, useState } from 'react';
import { useStore } from '@/components/ui/useStore';
import type { LoadExercises } from '@/lib/assignment/assignment';
import type { ClassResults } from '@/lib/assignment/classResults';
import { type Arrival, TooMuch, checkLimit } from '@/lib/assignment/collect';
import { openGradebook } from '@/lib/assignment/gradebook/gradebook';
import { type Brought, type StorageKind, keepClass, recallClass } from '@/lib/assignment/keptClass';
import { MissingScript, imported, messageOf } from '@/lib/site/missingScript';
import { createStore } from '@/lib/site/store';

const NOT_READ = 'The files could not be read. Try again.';

const held = createStore<Brought>({ arrivals: [] });
/** Missing while the latest change is being written. */
const keptIn = createStore<StorageKind | undefined>('tab');
/** Storage is read once, and then written in the order of the changes. */
let storing: Promise<void> | undefined;

function recall(): Promise<void> {
  return (storing ??= recallClass().then(({ brought, place }) => {
    held.set(brought);
    keptIn.set(place);
  }));
}

export function changeClass(part: Partial<Brought>): void {
  const brought = { ...held.get(), ...part };
  held.set(brought);
  keptIn.set(undefined);
  storing = recall().then(async () => {
    if (held.get() !== brought) return;
    const place = await keepClass(brought);
    if (held.get() === brought) keptIn.set(place);
  });
}

/** Marks the hand-ins at these positions. */
export function changeArrivals(
  positions: readonly number[],
  part: Pick<Arrival, 'renamed' | 'isRemoved'>,
): void {
  changeClass({
    arrivals: held.get().arrivals.map((each, at) => (positions.includes(at) ? { ...each, ...part } : each)),
  });
}

/** Gives the hand-ins at these positions the gradebook's row of that key. */
export function pairArrivals(positions: readonly number[], key: string): void {
  changeClass({ pairs: { ...held.get().pairs, ...Object.fromEntries(positions.map((at) => [at, key])) } });
}

/** Gives the reason if the file is refused. */
export async function takeGradebook(file: File): Promise<string | undefined> {
  const reading = await openGradebook(file);
  if ('problem' in reading) return `“${file.name}” was not read as a gradebook. ${reading.problem}`;
  changeClass({ gradebook: reading.gradebook.file });
}

/** All that the teacher has brought so far. */
export function useBrought(): Brought {
  return useStore(held);
}

interface Class {
  /** Missing while there is nothing to grade. While `isBusy`, it may be from before the last change. */
  results?: ClassResults;
  isBusy: boolean;
  place?: StorageKind;
  fault?: string;
  /** Says whether they were taken. */
  add: (find: () => Promise<Arrival[]>) => Promise<boolean>;
  clear: () => void;
}

/** The results of what the teacher has brought. */
export function useClass(load: LoadExercises): Class {
  const { arrivals, wanted } = useBrought();
  const place = useStore(keptIn);
  const [graded, setGraded] = useState<
    Pick<Brought, 'arrivals' | 'wanted'> & { results?: ClassResults; fault?: string }
  >();
  const [readings, setReadings] = useState(0);
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => void recall(), []);
  useEffect(() => {
    if (arrivals.length === 0) return;
    const job = new AbortController();
    void imported('The script that grades', import('@/lib/assignment/classResults'))
      .then(async ({ gradeClass }) => ({ results: await gradeClass(arrivals, load, wanted, job) }))
      .catch((error: unknown) => ({ fault: messageOf(error) }))
      .then((outcome) => job.signal.aborted || setGraded({ arrivals, wanted, ...outcome }));
    return () => job.abort();
  }, [arrivals, wanted, load]);

  async function add(find: () => Promise<Arrival[]>): Promise<boolean> {
    setRefusal(undefined);
    setReadings((count) => count + 1);
    try {
      const [found] = await Promise.all([find(), recall()]);
      const all = [...held.get().arrivals, ...found];
      checkLimit(all.filter((arrival) => 'handIn' in arrival).length);
      if (found.length > 0) changeClass({ arrivals: all });
      return true;
    } catch (error) {
      const isExplained = error instanceof TooMuch || error instanceof MissingScript;
      setRefusal(`Nothing was added. ${isExplained ? error.message : NOT_READ}`);
      return false;
    } finally {
      setReadings((count) => count - 1);
    }
  }

  const isGraded = graded?.arrivals === arrivals && graded.wanted === wanted;
  return {
    // A renamed or removed row leaves the table in place, and the focus with it.
    results: graded?.arrivals.length === arrivals.length ? graded.results : undefined,
    isBusy: readings > 0 || !place || (arrivals.length > 0 && !isGraded),
    place,
    fault: refusal ?? (isGraded ? graded.fault : undefined),
    add,
    clear() {
      changeClass({ arrivals: [], wanted: undefined, gradebook: undefined, pairs: undefined });
      setGraded(undefined);
      setRefusal(undefined);
    },
  };
}
