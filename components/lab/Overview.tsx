import { type ReactNode, useMemo } from 'react';
import { ColourScale } from '@/components/matrix/ColourScale';
import { Answer } from '@/components/model/heads/Answer';
import { HeadGrid, type Shading } from '@/components/model/heads/HeadGrid';
import { BEHAVIOUR_WORDS, shareShading } from '@/components/model/heads/wording';
import { drawable, useAnswer } from '@/components/model/useAnswer';
import { Choice } from '@/components/ui/fields';
import { Row } from '@/components/ui/layout';
import { entryOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { firstEdited } from '@/lib/model/edits';
import type { LabView } from '@/lib/model/formats/link';
import { type HeadIndex, groupSize } from '@/lib/model/heads';
import type { HeadsStudy, Patterns } from '@/lib/model/questions/patterns';
import styles from './heads.module.css';
import { BEHAVIOURS, type HeadSketch, SKETCH_SIDE } from '@/lib/model/readouts/behaviours';
import { isRecordedText } from '@/lib/model/recorded/catalogue';
import type { AnswerSource } from '@/lib/model/worker/protocol';
import { formatCount } from '@/lib/numbers/format';
import { PositionChoice } from './PositionChoice';
import type { Shade } from './shade';
import { look } from './state';
import { useAblation } from './useAblation';
import type { Lab } from './useLab';

const SHADES: { value: LabView['shade']; label: string }[] = [
  { value: 'pattern', label: 'Their patterns' },
  { value: 'reading', label: 'One word attending to another' },
  ...BEHAVIOURS.map((value) => ({ value, label: `Habit: ${BEHAVIOUR_WORDS[value].name.toLowerCase()}` })),
  { value: 'silence', label: 'What ablating each does' },
];
const RANKED = 5;

interface KnownPart {
  study?: HeadsStudy;
  source?: AnswerSource;
  layers: number;
}

/**
 * What can be asked while the next word waits for the model. In a recording, the layers below the first edit are still
 * those of the unedited model. Of any other sentence there is layer 0.
 */
function knownPart({ study, next, inputs, config }: Lab): KnownPart {
  const lacksModel = next.problem
    ? next.problem.kind !== 'input'
    : next.isDelayed && ['download', undefined].includes(next.progress?.phase);
  if (!study || !lacksModel) return { study: next.problem ? undefined : study, layers: Infinity };
  if (!config.hasStarterSet) return { layers: 0 };
  const unedited = firstEdited(inputs.edits);
  if (unedited > 0 && study.texts.every(isRecordedText))
    return { study: { ...study, edits: [] }, source: 'recording', layers: unedited };
  return { study: { ...study, lastLayer: 0 }, layers: 1 };
}

function Ranking({ lab: { config }, shading }: { lab: Lab; shading: Shading }): ReactNode {
  const ranked = range(config.layers)
    .flatMap((layer) => range(config.heads).map((head) => ({ layer, head })))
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

function useReading({ inputs }: Lab, known: KnownPart, patterns?: Patterns): Shade {
  const labels = patterns?.tokens.map(({ label }) => label) ?? [];
  const query = Math.min(inputs.query ?? Infinity, labels.length - 1);
  const key = Math.min(inputs.key ?? 1, query);
  // The patterns hold every weight already, unless they are pooled.
  const isPooled = labels.length > SKETCH_SIDE;
  const task = useAnswer(
    'attentionRow',
    inputs.shade === 'reading' && isPooled && known.study ? { ...known.study, query } : undefined,
  );
  function weightIn({ layer, head }: HeadIndex): number | undefined {
    const grid = isPooled ? drawable(task)?.layers[layer] : patterns?.heads[layer]?.[head].pattern;
    return grid && layer < known.layers
      ? entryOf(grid, { row: isPooled ? head : query, column: key })
      : undefined;
  }
  return {
    task: isPooled ? task : undefined,
    shading: shareShading(weightIn),
    note: 'The attention weight that the first word gives to the second, in each head.',
    controls: patterns && (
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
  const behaviour = BEHAVIOURS.find((each) => each === shade);
  if (!behaviour) {
    const pooling =
      tokens > SKETCH_SIDE ? ` Each dot stands for ${Math.ceil(tokens / SKETCH_SIDE)} tokens.` : '';
    return {
      note: `A row for each layer. In each picture, a row is one word and shows the words that it attends to.${pooling}`,
    };
  }
  const isIdle = heads?.[0] && heads[0][0].behaviours[behaviour] === undefined;
  return {
    shading: shareShading(({ layer, head }) => heads?.[layer]?.[head].behaviours[behaviour]),
    note: `${BEHAVIOUR_WORDS[behaviour].rule} ${isIdle ? 'That needs a sentence with a token that comes back.' : 'Each number is the share of attention that does so.'}`,
  };
}

/** Every head at once: as its pattern, or shaded and ranked by one measure. */
export function Overview({ lab }: { lab: Lab }): ReactNode {
  const { inputs, config } = lab;
  const known = knownPart(lab);
  const task = useAnswer('patterns', known.study, { source: known.source });
  const patterns = drawable(task);
  const heads = useMemo(() => patterns?.heads.slice(0, known.layers), [patterns, known.layers]);
  const chosen = useMemo(() => ({ layer: inputs.layer, head: inputs.head }), [inputs.layer, inputs.head]);
  const [reading, ablation] = [useReading(lab, known, patterns), useAblation(lab)];
  const shade =
    inputs.shade === 'reading'
      ? reading
      : inputs.shade === 'silence'
        ? ablation
        : sketchShade(inputs.shade, heads, patterns?.tokens.length);
  const { shading } = shade;
  // The grid stays, and keeps the focus, whatever there is to put in it.
  const frame = { result: true, isCurrent: !(shade.task ?? task).isBusy, isBusy: true };
  return (
    <>
      <div className={styles.title}>
        <h2>All {formatCount(config.layers * config.heads)} heads</h2>
        <Choice
          name="Show"
          options={SHADES}
          value={inputs.shade}
          onChange={(next) => look({ shade: next })}
        />
      </div>
      {shade.controls}
      <Answer task={frame}>
        {() => <HeadGrid {...{ config, heads, shading, chosen }} onChoose={look} />}
      </Answer>
      {shading && <Ranking lab={lab} shading={shading} />}
      <p className={styles.key}>
        {shade.note} {groupSize(config) > 1 && 'Heads under one orange line share keys and values. '}
        {heads && heads.length < config.layers && 'The blank layers wait for the model. '}
        {inputs.shade !== 'silence' && <ColourScale tone="accent" extent={1} unsigned />}
      </p>
    </>
  );
}
