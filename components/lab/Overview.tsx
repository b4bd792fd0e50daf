import { type ReactNode, useMemo } from 'react';
import { ColourScale } from '@/components/matrix/ColourScale';
import { Answer } from '@/components/model/heads/Answer';
import { HeadGrid, type Shading } from '@/components/model/heads/HeadGrid';
import { useAnswer } from '@/components/model/heads/useAnswer';
import { HABIT_WORDS, shareShading } from '@/components/model/heads/wording';
import { type Task, drawable } from '@/components/model/useModel';
import { Choice } from '@/components/ui/fields';
import { Row } from '@/components/ui/layout';
import { entryOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { firstEdited } from '@/lib/model/edits';
import { HABITS, SKETCH_SIDE } from '@/lib/model/habits';
import type { LabView } from '@/lib/model/link';
import { recordingsOf } from '@/lib/model/recorded/recordings';
import { groupSize } from '@/lib/model/shape';
import type { HeadSketch, HeadsStudy, Survey } from '@/lib/model/types';
import { formatCount } from '@/lib/numbers/format';
import { PositionChoice } from './PositionChoice';
import { useSilencing } from './useSilencing';
import styles from './heads.module.css';
import { look } from './state';
import type { Lab } from './useLab';

const SHADES: { value: LabView['shade']; label: string }[] = [
  { value: 'pattern', label: 'Their patterns' },
  { value: 'reading', label: 'One word reading another' },
  ...HABITS.map((value) => ({ value, label: `Habit: ${HABIT_WORDS[value].name.toLowerCase()}` })),
  { value: 'silence', label: 'What silencing each does' },
];
const RANKED = 5;

/**
 * What can be asked while the next word waits for the model. In a recording, the layers below the first edit are still
 * those of the unedited model. Of any other sentence there is layer 0.
 */
function knownPart({ study, next, inputs, shape, hasFirstLayer }: Lab): {
  study?: HeadsStudy;
  layers: number;
  first?: Task;
} {
  const lacksModel = next.problem
    ? next.problem.kind !== 'input'
    : next.isDelayed && ['download', undefined].includes(next.progress?.phase);
  if (!study || !lacksModel)
    return { study: next.problem ? undefined : study, layers: Infinity, first: next };
  const unedited = firstEdited(inputs.edits);
  if (hasFirstLayer && unedited > 0 && recordingsOf(study.texts))
    return {
      study: { ...study, edits: [], lastLayer: Math.min(unedited, shape.layers) - 1 },
      layers: unedited,
    };
  return { study: hasFirstLayer ? { ...study, lastLayer: 0 } : undefined, layers: 1 };
}

function Ranking({ lab: { shape }, shading }: { lab: Lab; shading: Shading }): ReactNode {
  const ranked = range(shape.layers)
    .flatMap((layer) => range(shape.heads).map((head) => ({ layer, head })))
    .flatMap((place) => [shading.valueAt(place) ?? []].flat().map((value) => ({ place, value })))
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
  return (
    <ol aria-label="The strongest heads" className={styles.ranking}>
      {ranked.slice(0, RANKED).map(({ place, value }) => (
        <li key={`${place.layer}.${place.head}`}>
          <button type="button" onClick={() => look(place)}>
            <strong>
              {place.layer}.{place.head}
            </strong>{' '}
            {shading.describe(value)}
          </button>
        </li>
      ))}
    </ol>
  );
}

export interface Shade {
  shading?: Shading;
  /** What the shading waits for, if not the survey. */
  task?: Task<unknown>;
  note: ReactNode;
  controls?: ReactNode;
}

function useReading({ inputs }: Lab, known: ReturnType<typeof knownPart>, survey?: Survey): Shade {
  const labels = survey?.tokens.map(({ label }) => label) ?? [];
  const query = Math.min(inputs.query ?? Infinity, labels.length - 1);
  const key = Math.min(inputs.key ?? 1, query);
  const isWanted = inputs.shade === 'reading' && survey;
  const task = useAnswer(
    'reading',
    isWanted && known.study ? { ...known.study, query } : undefined,
    known.first,
  );
  const layers = drawable(task)?.layers.slice(0, known.layers);
  return {
    task,
    shading: shareShading(
      ({ layer, head }) => layers?.[layer] && entryOf(layers[layer], { row: head, column: key }),
    ),
    note: 'The share of its attention that the first word gives to the second, in each head.',
    controls: survey && (
      <Row start>
        <PositionChoice name="Word" labels={labels} value={query} onChange={(at) => look({ query: at })} />
        <PositionChoice
          name="reads"
          labels={labels.slice(0, query + 1)}
          value={key}
          onChange={(at) => look({ key: at })}
        />
      </Row>
    ),
  };
}

function sketchShade(shade: LabView['shade'], heads: HeadSketch[][] | undefined, tokens = 0): Shade {
  const habit = HABITS.find((each) => each === shade);
  if (!habit) {
    const pooling =
      tokens > SKETCH_SIDE ? ` Each dot stands for ${Math.ceil(tokens / SKETCH_SIDE)} tokens.` : '';
    return {
      note: `A row for each layer. In each picture, a row is one word and shows the words that it reads.${pooling}`,
    };
  }
  const isIdle = heads?.[0] && heads[0][0].habits[habit] === undefined;
  return {
    shading: shareShading(({ layer, head }) => heads?.[layer]?.[head].habits[habit]),
    note: `${HABIT_WORDS[habit].rule} ${isIdle ? 'That needs a sentence with a token that comes back.' : 'Each number is the share of attention that does so.'}`,
  };
}

/** Every head at once: as its pattern, or shaded and ranked by one measure. */
export function Overview({ lab }: { lab: Lab }): ReactNode {
  const { inputs, shape } = lab;
  const known = knownPart(lab);
  const task = useAnswer('survey', known.study, known.first);
  const survey = drawable(task);
  const heads = useMemo(() => survey?.heads.slice(0, known.layers), [survey, known.layers]);
  const chosen = useMemo(() => ({ layer: inputs.layer, head: inputs.head }), [inputs.layer, inputs.head]);
  const [reading, silencing] = [useReading(lab, known, survey), useSilencing(lab)];
  const shade =
    inputs.shade === 'reading'
      ? reading
      : inputs.shade === 'silence'
        ? silencing
        : sketchShade(inputs.shade, heads, survey?.tokens.length);
  const { shading } = shade;
  // The grid stays, and keeps the focus, whatever there is to put in it.
  const frame = { result: true, isCurrent: !(shade.task ?? task).isBusy, isBusy: true };
  return (
    <>
      <div className={styles.title}>
        <h2>All {formatCount(shape.layers * shape.heads)} heads</h2>
        <Choice
          name="Show"
          options={SHADES}
          value={inputs.shade}
          onChange={(next) => look({ shade: next })}
        />
      </div>
      {shade.controls}
      <Answer task={frame}>
        {() => <HeadGrid {...{ shape, heads, shading, chosen }} onChoose={look} />}
      </Answer>
      {shading && <Ranking lab={lab} shading={shading} />}
      <p className={styles.key}>
        {shade.note} {groupSize(shape) > 1 && 'Heads under one orange line share keys and values. '}
        {heads && heads.length < shape.layers && 'The blank layers wait for the model. '}
        {inputs.shade !== 'silence' && <ColourScale tone="accent" extent={1} unsigned />}
      </p>
    </>
  );
}
