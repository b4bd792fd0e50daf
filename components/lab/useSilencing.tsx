import { type ReactNode, useState } from 'react';
import { ModelStatus } from '@/components/model/ModelStatus';
import { wordOf } from '@/components/model/heads/NextWords';
import { silenceShading } from '@/components/model/heads/wording';
import { useTask } from '@/components/model/useModel';
import { Button } from '@/components/ui/Button';
import { WeightLetter } from '@/components/ui/Letter';
import { Choice } from '@/components/ui/fields';
import { Row } from '@/components/ui/layout';
import { range } from '@/lib/linalg/matrix';
import { askLike } from '@/lib/model/recorded/askOrReplay';
import { groupSize, sharersOf } from '@/lib/model/shape';
import type { Provenance } from '@/lib/model/types';
import { formatChance } from '@/lib/numbers/format';
import type { Shade } from './Overview';
import styles from './heads.module.css';
import { choosePrecision, look } from './state';
import type { Lab } from './useLab';

/** For one request: the chance of each candidate with each head silenced, as far as it has got. */
interface Found {
  request: string;
  chances: ReadonlyMap<string, number[]>;
  isCancelled?: boolean;
}

/** Silences each head in turn. It starts from the last layer, whose heads cost least. */
export function useSilencing({ inputs, shape, study, next }: Lab): Shade {
  const prediction = next.isCurrent ? next.result : undefined;
  const candidates = prediction?.candidates ?? [];
  const words = candidates.map(({ id }) => id);
  const request = JSON.stringify([study, words, prediction?.model, prediction?.origins]);
  const [latest, setFound] = useState<Found>();
  const found: Found = latest?.request === request ? latest : { request, chances: new Map() };
  const { chances, isCancelled } = found;

  const isWanted = inputs.shade === 'silence' && prediction && !isCancelled;
  const task = useTask(isWanted ? [request] : undefined, async ({ signal }) => {
    const known = new Map(chances);
    for (const layer of range(shape.layers).reverse()) {
      for (const head of range(shape.heads)) {
        if (known.has(`${layer}.${head}`)) continue;
        const answer = await askLike(prediction)(
          'silenced',
          { texts: [], ...study, layer, head, words },
          { signal },
        );
        for (const sharer of sharersOf(shape, head)) known.set(`${layer}.${sharer}`, answer.chances);
        setFound({ request, chances: new Map(known) });
      }
    }
    return prediction as Provenance;
  });

  const place = Math.max(0, words.indexOf(inputs.word ?? -1));
  const word = candidates[place];
  const moves = new Map([...chances].map(([name, each]) => [name, each[place] - word.probability]));
  const total = shape.layers * shape.heads;
  const progress: ReactNode = chances.size < total && !task.problem && (
    <div className={styles.progress}>
      <progress aria-label="Heads silenced" value={chances.size} max={total} />
      {chances.size} of {total}
      <Button look="quiet" onClick={() => setFound({ ...found, isCancelled: !isCancelled })}>
        {isCancelled ? 'Go on' : 'Cancel'}
      </Button>
    </div>
  );
  return {
    task: next,
    shading: silenceShading(({ layer, head }) => moves.get(`${layer}.${head}`), [...moves.values()]),
    note: (
      <>
        Each head in turn has its <WeightLetter of="v" /> made zero
        {shape.lacksBias ? '' : ', so that it hands on only its bias'}.
        {groupSize(shape) > 1 && ' Heads that share it fall silent together.'} The numbers are the change in
        the word’s chance, in percentage points: grey if it falls, and purple if it rises.
      </>
    ),
    controls: word && (
      <>
        <Row start>
          <Choice
            name="Word"
            options={candidates.map((each) => ({
              value: each.id,
              label: `${wordOf(each)}, ${formatChance(each.probability)}`,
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
