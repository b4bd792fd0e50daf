import type { Measurement, Subject } from '@/lib/model/insights/data';
import { type Finding, measure } from '@/lib/model/insights/measure';
import { pageTools } from '@/lib/model/insights/pageTools';
import { askRecording } from '@/lib/model/recorded/askOrReplay';
import { type Task, useStandIn, useTask } from '../useModel';

interface Options {
  revision?: string;
  /** Without the whole model, a word is followed through the layers in a recording, or else shown at layer 0 alone. */
  takesStandIn?: boolean;
}

/** Like `useModel`, for a measurement that takes several questions and some maths. A new `revision` makes it again. */
export function useMeasurement<M extends Measurement>(
  what: M,
  subject: Subject,
  { revision, takesStandIn }: Options = {},
): Task<Finding<M>> {
  const request = [what, subject, revision];
  const task = useTask(request, (watcher) => measure(what, pageTools(watcher), subject));
  const canStandIn = takesStandIn && what === 'word' && subject.layer > 0 && task.isDelayed;
  return useStandIn(task, canStandIn ? request : undefined, (watcher) =>
    measure(what, pageTools(watcher, askRecording), subject).catch(() =>
      measure(what, pageTools(watcher), { ...subject, layer: 0 }),
    ),
  );
}
