import { firstEdited } from '@/lib/model/edits';
import type { Subject } from '@/lib/model/insights/data';
import { type Finding, measure } from '@/lib/model/insights/measure';
import { pageTools } from '@/lib/model/insights/pageTools';
import { askOrReplay, askRecording } from '@/lib/model/recorded/askOrReplay';
import { recordingsOf } from '@/lib/model/recorded/recordings';
import { type Task, useStandIn, useTask } from '../useModel';

/** A head's queries and keys in their plane. Leave out the edit that is being dragged, and the plane holds still under it. */
export function useHeadPlane({ edits = [], ...place }: Subject): Task<Finding<'plane'>> {
  const subject = { ...place, edits: edits.filter((edit) => firstEdited([edit]) <= place.layer) };
  const task = useTask(subject, (job) => measure('plane', pageTools(job, askOrReplay), subject));
  return useStandIn(task, recordingsOf(subject.texts) && subject, (job) =>
    measure('plane', pageTools(job, askRecording), subject),
  );
}
