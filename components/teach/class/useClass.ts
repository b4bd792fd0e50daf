import { useEffect, useState } from 'react';
import { useStore } from '@/components/ui/useStore';
import type { LoadExercises } from '@/lib/assignment/assignment';
import type { ClassResults } from '@/lib/assignment/classResults';
import { type Arrival, TooMuch, checkLimits } from '@/lib/assignment/collect';
import { keepArrivals, recallArrivals } from '@/lib/assignment/keptArrivals';
import { createStore } from '@/lib/site/store';

const NOT_READ = 'The files could not be read. Try again.';
const NOT_GRADED = 'The graders could not be fetched. Check the connection, and reload the page.';

const brought = createStore({ arrivals: [] as readonly Arrival[], isKept: true });

function hold(arrivals: readonly Arrival[]): void {
  brought.set({ arrivals, isKept: keepArrivals(arrivals) });
}

interface Class {
  /** Missing while there is nothing to grade, and while it is being graded. */
  results?: ClassResults;
  isBusy: boolean;
  /** False if a reload would lose the hand-ins. */
  isKept: boolean;
  fault?: string;
  /** Says whether they were taken. */
  add: (find: () => Promise<Arrival[]>) => Promise<boolean>;
  choose: (link: string) => void;
  clear: () => void;
}

/** The hand-ins that the teacher has brought so far, and their results. */
export function useClass(load: LoadExercises): Class {
  const { arrivals, isKept } = useStore(brought);
  const [wanted, choose] = useState<string>();
  const [graded, setGraded] = useState<{
    arrivals: readonly Arrival[];
    wanted?: string;
    results?: ClassResults;
  }>();
  const [readings, setReadings] = useState(0);
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => brought.set({ arrivals: recallArrivals(), isKept: true }), []);
  useEffect(() => {
    if (arrivals.length === 0) return;
    const job = new AbortController();
    void import('@/lib/assignment/classResults')
      .then(({ gradeClass }) => gradeClass(arrivals, load, wanted, job))
      .catch(() => undefined)
      .then((results) => job.signal.aborted || setGraded({ arrivals, wanted, results }));
    return () => job.abort();
  }, [arrivals, wanted, load]);

  async function add(find: () => Promise<Arrival[]>): Promise<boolean> {
    setRefusal(undefined);
    setReadings((count) => count + 1);
    try {
      const found = await find();
      const all = [...brought.get().arrivals, ...found];
      checkLimits(all.length);
      hold(all);
      return true;
    } catch (error) {
      setRefusal(`Nothing was added. ${error instanceof TooMuch ? error.message : NOT_READ}`);
      return false;
    } finally {
      setReadings((count) => count - 1);
    }
  }

  const isGraded = graded?.arrivals === arrivals;
  return {
    results: isGraded ? graded.results : undefined,
    isBusy: readings > 0 || (arrivals.length > 0 && !(isGraded && graded.wanted === wanted)),
    isKept,
    fault: refusal ?? (isGraded && !graded.results ? NOT_GRADED : undefined),
    add,
    choose,
    clear() {
      hold([]);
      setRefusal(undefined);
    },
  };
}
