import { useState } from 'react';
import isEqual from 'react-fast-compare';
import { ModelStatus } from '@/components/model/ModelStatus';
import { ablationChanges, logitShading, probabilityShading } from '@/components/model/heads/shadings';
import { useAnswer } from '@/components/model/useAnswer';
import { Button } from '@/components/ui/Button';
import { WeightLetter } from '@/components/ui/Letter';
import { groupSize } from '@/lib/model/heads';
import { isRecorded } from '@/lib/model/provenance';
import type { Ablation, AblationRequest } from '@/lib/model/questions/ablation';
import type { Contest } from '@/lib/model/questions/votes';
import { choosePrecision } from '../state';
import type { Lab } from '../useLab';
import { ContestFields } from './ContestFields';
import styles from './overview.module.css';
import type { Shade } from './shade';

/** Where the reader stopped the ablations of one request, and whether they have since been told to go on. */
interface Stop {
  request: AblationRequest;
  answer?: Ablation;
  isResumed: boolean;
}

/** How far the ablation of each head moves a measure of `word`, less that of `against`. */
function changesOf(
  answer: Ablation | undefined,
  measure: 'logit' | 'probability',
  { word, against }: Contest,
): Map<string, number> {
  if (!answer) return new Map();
  const ids = answer.candidates.map(({ id }) => id);
  return ablationChanges(
    measure === 'logit' ? answer.logits : answer.probabilities,
    answer.candidates.map((candidate) => candidate[measure]),
    (values) =>
      values[ids.indexOf(word ?? ids[0])] - (against === undefined ? 0 : values[ids.indexOf(against)]),
  );
}

/** The heads, shaded by how far the ablation of each moves a word's logit or its probability. */
export function useAblation(lab: Lab): Shade {
  const { inputs, config, study, next } = lab;
  const inLogits = inputs.shade === 'ablation';
  const contest = { word: inputs.word, against: inLogits ? inputs.against : undefined };
  const prediction = next.isCurrent ? next.result : undefined;
  const unlikely = [contest.word, contest.against]
    .filter((id) => id !== undefined)
    .filter((id) => !prediction?.candidates.some((candidate) => candidate.id === id));
  const request = study && { ...study, also: unlikely.length > 0 ? unlikely : undefined };

  const [lastStop, setStop] = useState<Stop>();
  const stop = isEqual(lastStop?.request, request) ? lastStop : undefined;
  const isStopped = stop && !stop.isResumed;
  const isWanted = (inLogits || inputs.shade === 'silence') && prediction && request && !isStopped;
  const known = stop?.answer && { probabilities: stop.answer.probabilities, logits: stop.answer.logits };
  const task = useAnswer('ablation', isWanted ? { ...request, known } : undefined, {
    source: isRecorded(prediction) ? 'either' : 'model',
  });
  const answer = task.isCurrent ? task.result : (task.partial ?? stop?.answer);

  const changes = changesOf(answer, inLogits ? 'logit' : 'probability', contest);
  const total = config.layers * config.heads;
  return {
    task: next,
    shading: (inLogits ? logitShading : probabilityShading)(changes),
    note: (
      <>
        Each head is ablated (turned off), one at a time: its <WeightLetter of="v" /> is set to zero
        {!config.bias.qkv ? '' : ', so that it outputs only its bias'}, and the model runs again.
        {groupSize(config) > 1 && ' Heads that share that matrix are ablated together.'}{' '}
        {inLogits
          ? 'The numbers are the change in the logit difference, so a head that helps the word is negative here. Unlike a vote, this includes all that the head does through later layers.'
          : 'The numbers are the change in the word’s probability, in percentage points. When the model is almost sure, they are all small: then look at the logit.'}
      </>
    ),
    controls: (
      <>
        <ContestFields lab={lab} isAlone={!inLogits} />
        {prediction && request && changes.size < total && !task.problem && (
          <div className={styles.progress}>
            <progress aria-label="Heads ablated" value={changes.size} max={total} />
            {changes.size} of {total}
            <Button look="quiet" onClick={() => setStop({ request, answer, isResumed: Boolean(isStopped) })}>
              {isStopped ? 'Go on' : 'Cancel'}
            </Button>
          </div>
        )}
        {task.problem && <ModelStatus task={task} quiet onPrecision={choosePrecision} />}
      </>
    ),
  };
}
