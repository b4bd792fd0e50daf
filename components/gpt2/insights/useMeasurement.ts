import type { Measurement, Subject } from '@/lib/gpt2/insights/data';
import { type Finding, measure } from '@/lib/gpt2/insights/measure';
import { pageTools } from '@/lib/gpt2/insights/pageTools';
import { type Task, useTask } from '../useGpt2';

/** Like `useGpt2`, for a measurement that takes several questions and some maths. */
export function useMeasurement<M extends Measurement>(what: M, subject: Subject): Task<Finding<M>> {
  return useTask([what, subject], (watcher) => measure(what, pageTools(watcher), subject));
}
