import { useEffect, useEffectEvent } from 'react';
import isEqual from 'react-fast-compare';
import { type Task, useAnswer } from '@/components/model/useAnswer';
import { useStore } from '@/components/ui/useStore';
import type { Training, TrainingRequest } from '@/lib/model/questions/training';
import { createStore } from '@/lib/site/store';
import { addEdit } from '../state';
import type { Lab } from '../useLab';

type Goal = Pick<TrainingRequest, 'word' | 'map'>;

export interface Run extends Goal {
  /** The model, sentence and edits to which its numbers belong. Once it has ended, its own update is among the edits. */
  setting: unknown;
  ended?: Training | 'cancelled';
}

interface Trainer {
  /** Missing once the reader has changed what it was run on. */
  run?: Run;
  task: Task<Training>;
  start: (goal: Goal) => void;
  cancel: () => void;
}

const latestRun = createStore<Run | undefined>(undefined);
const cancel = (run?: Run): void => latestRun.set(run && { ...run, ended: 'cancelled' });

/** One run of training at a time. When it ends, its update joins the lab's edits. */
export function useTraining({ inputs: { model, edits, precision }, study }: Lab): Trainer {
  const latest = useStore(latestRun);
  const texts = study?.texts ?? [];
  const setting = { model, texts, edits };
  const run = latest && isEqual(latest.setting, setting) ? latest : undefined;
  // Otherwise Undo would start an interrupted run again.
  useEffect(() => {
    if (latest && !latest.ended && !run) cancel(latest);
  }, [latest, run]);

  const request = run && !run.ended ? { texts, edits, precision, word: run.word, map: run.map } : undefined;
  const task = useAnswer('training', request, { source: 'model' });
  const result = request && task.isCurrent ? task.result : undefined;
  const finish = useEffectEvent((ended: Training) => {
    const after = ended.update ? [...edits, ended.update] : edits;
    latestRun.set(run && { ...run, setting: { ...setting, edits: after }, ended });
    if (ended.update) addEdit(ended.update);
  });
  useEffect(() => result && finish(result), [result]);

  return {
    run,
    task,
    start: (goal) => latestRun.set({ ...goal, setting }),
    cancel: () => cancel(run),
  };
}
