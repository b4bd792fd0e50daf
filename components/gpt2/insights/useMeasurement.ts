import { useEffect, useMemo, useState } from 'react';
import { useStore } from '@/components/ui/useStore';
import type { Measurement, Subject } from '@/lib/gpt2/insights/data';
import { type Finding, measure } from '@/lib/gpt2/insights/measure';
import { pageTools } from '@/lib/gpt2/insights/pageTools';
import { problemOf } from '@/lib/gpt2/problem';
import { session } from '@/lib/gpt2/worker/client';
import type { Task } from '../useGpt2';

type Latest<M extends Measurement> = Pick<Task<Finding<M>>, 'result' | 'progress' | 'problem'> & {
  of?: object;
};

/** Like `useGpt2`, for a measurement that takes several questions and some maths. */
export function useMeasurement<M extends Measurement>(what: M, subject: Subject): Task<Finding<M>> {
  const { generation, attempt } = useStore(session);
  const [latest, setLatest] = useState<Latest<M>>({});
  const text = JSON.stringify(subject);
  const request = useMemo(() => ({ text, generation, attempt }), [text, generation, attempt]);

  useEffect(() => {
    const job = new AbortController();
    const { signal } = job;
    const report = (news: Latest<M>): void => {
      if (!signal.aborted) setLatest(({ result }) => ({ result, of: request, ...news }));
    };
    const tools = pageTools({ signal, onProgress: (progress) => report({ progress }) });
    measure(what, tools, JSON.parse(request.text)).then(
      (result) => report({ result }),
      (error: unknown) => report({ problem: problemOf(error) }),
    );
    return () => job.abort();
  }, [what, request]);

  const { progress, problem } = latest.of === request ? latest : ({} as Latest<M>);
  const isCurrent = latest.of === request && !progress && !problem;
  return { result: latest.result, isCurrent, isBusy: !isCurrent && !problem, progress, problem };
}
