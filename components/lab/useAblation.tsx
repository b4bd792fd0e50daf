import { type ReactNode, useState } from 'react';
import isEqual from 'react-fast-compare';
import { ModelStatus } from '@/components/model/ModelStatus';
import { wordOf } from '@/components/model/heads/NextWords';
import { ablationShading } from '@/components/model/heads/wording';
import { useAnswer } from '@/components/model/useAnswer';
import { Button } from '@/components/ui/Button';
import { WeightLetter } from '@/components/ui/Letter';
import { Choice } from '@/components/ui/fields';
import styles from './heads.module.css';
import { Row } from '@/components/ui/layout';
import type { Study } from '@/lib/model/engine';
import { groupSize } from '@/lib/model/heads';
import { isRecorded } from '@/lib/model/provenance';
import type { Ablation } from '@/lib/model/questions/ablation';
import { formatProbability } from '@/lib/numbers/format';
import type { Shade } from './shade';
import { choosePrecision, look } from './state';
import type { Lab } from './useLab';

/** Where the reader stopped the ablations of one study, and whether they have since been told to go on. */
interface Stop {
  study: Study;
  answer?: Ablation;
  isResumed: boolean;
}

/** The heads, shaded by how far the ablation of each moves a word's probability. */
export function useAblation({ inputs, config, study, next }: Lab): Shade {
  const [lastStop, setStop] = useState<Stop>();
  const stop = isEqual(lastStop?.study, study) ? lastStop : undefined;
  const isStopped = stop && !stop.isResumed;
  const prediction = next.isCurrent ? next.result : undefined;
  const isWanted = inputs.shade === 'silence' && prediction && study && !isStopped;
  const task = useAnswer(
    'ablation',
    isWanted ? { ...study, known: stop?.answer?.probabilities } : undefined,
    {
      source: isRecorded(prediction) ? 'either' : 'model',
    },
  );
  const answer = task.isCurrent ? task.result : (task.partial ?? stop?.answer);
  const probabilities = answer?.probabilities ?? {};

  const candidates = (answer ?? prediction)?.candidates ?? [];
  const place = Math.max(
    0,
    candidates.findIndex(({ id }) => id === inputs.word),
  );
  const word = candidates[place];
  const [done, total] = [Object.keys(probabilities).length, config.layers * config.heads];
  const progress: ReactNode = study && done < total && !task.problem && (
    <div className={styles.progress}>
      <progress aria-label="Heads ablated" value={done} max={total} />
      {done} of {total}
      <Button look="quiet" onClick={() => setStop({ study, answer, isResumed: Boolean(isStopped) })}>
        {isStopped ? 'Go on' : 'Cancel'}
      </Button>
    </div>
  );
  return {
    task: next,
    shading: ablationShading(probabilities, place, word?.probability ?? 0),
    note: (
      <>
        Each head in turn has its <WeightLetter of="v" /> made zero
        {!config.bias.qkv ? '' : ', so that it hands on only its bias'}.
        {groupSize(config) > 1 && ' Heads that share it are ablated together.'} The numbers are the change in
        the word’s probability, in percentage points: grey if it falls, and purple if it rises.
      </>
    ),
    controls: word && (
      <>
        <Row start>
          <Choice
            name="Word"
            options={candidates.map((each) => ({
              value: each.id,
              label: `${wordOf(each)}, ${formatProbability(each.probability)}`,
            }))}
            value={word.id}
            onChange={(id) => look({ word: id })}
          />
          {progress}
        </Row>
        {task.problem && <ModelStatus task={task} quiet onPrecision={choosePrecision} />}
      </>
    ),
  };
}
