import { type ReactNode, useMemo } from 'react';
import { ColourScale } from '@/components/matrix/ColourScale';
import { Answer } from '@/components/model/heads/Answer';
import { HeadGrid } from '@/components/model/heads/HeadGrid';
import { shareShading } from '@/components/model/heads/shadings';
import { BEHAVIOUR_WORDS } from '@/components/model/heads/wording';
import { drawable, useAnswer } from '@/components/model/useAnswer';
import { Choice } from '@/components/ui/Choice';
import { Row } from '@/components/ui/layout';
import { entryOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { firstEdited } from '@/lib/model/edits';
import type { LabView } from '@/lib/model/formats/link';
import { type HeadIndex, groupSize } from '@/lib/model/heads';
import type { HeadsStudy, Patterns } from '@/lib/model/questions/patterns';
import {
  type Behaviour,
  type HeadSketch,
  SKETCH_SIDE,
  withoutFirstToken,
} from '@/lib/model/readouts/behaviours';
import { rankHeads } from '@/lib/model/readouts/votes';
import { isRecordedText } from '@/lib/model/recorded/subjects';
import type { AnswerSource } from '@/lib/model/worker/protocol';
import shared from '../heads.module.css';
import { PositionChoice } from '../PositionChoice';
import { SinkNote, SinkSwitch } from '../SinkNote';
import { chooseHead, look } from '../state';
import type { Lab } from '../useLab';
import styles from './overview.module.css';
import type { Shade } from './shade';
import { useAblation } from './useAblation';
import { useVotes } from './useVotes';

const SHADES: { value: LabView['shade']; label: string }[] = [
  { value: 'votes', label: 'Votes' },
  { value: 'ablation', label: 'Logits if ablated' },
  { value: 'silence', label: 'Probability if ablated' },
  { value: 'pattern', label: 'Attention patterns' },
  { value: 'reading', label: 'One attention weight' },
  { value: 'previous', label: 'Previous-token heads' },
  { value: 'duplicate', label: 'Duplicate-token heads' },
  { value: 'induction', label: 'Induction heads' },
];
const RANKED = 3;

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

function Ranking({ lab: { config }, shade }: { lab: Lab; shade: Shade }): ReactNode {
  const { shading, ranksBySign } = shade;
  if (!shading) return null;
  const ranked = rankHeads(
    range(config.layers).map((layer) => range(config.heads).map((head) => shading.valueAt({ layer, head }))),
  );
  if (!ranksBySign) ranked.sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
  return (
    <div className={styles.ranking}>
      {ranked.length > 0 && (ranksBySign ? 'Top votes' : 'Strongest')}
      <ol aria-label="The strongest heads">
        {ranked.slice(0, RANKED).map(({ value, ...place }) => (
          <li key={`${place.layer}.${place.head}`}>
            <button type="button" onClick={() => chooseHead(place)}>
              <strong>
                {place.layer}.{place.head}
              </strong>{' '}
              {shading.describe(value)}
            </button>
          </li>
        ))}
      </ol>
    </div>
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
          name="attends to"
          labels={labels.slice(0, query + 1)}
          value={key}
          onChange={(at) => look({ key: at })}
        />
      </Row>
    ),
  };
}

function patternShade({ sink }: LabView, tokens = 0): Shade {
  const pooling =
    tokens > SKETCH_SIDE ? ` Each dot stands for ${Math.ceil(tokens / SKETCH_SIDE)} tokens.` : '';
  return {
    note: `A row for each layer. In each picture, a row is one token and shows the tokens that it attends to.${pooling}`,
    below: tokens > 2 && (
      <>
        {sink === 'shown' && <SinkNote>A purple left edge is weight on the first token.</SinkNote>}
        <SinkSwitch sink={sink} />
      </>
    ),
  };
}

const isBehaviour = (name: string): name is Behaviour => name in BEHAVIOUR_WORDS;

function behaviourShade(behaviour: Behaviour, heads?: HeadSketch[][]): Shade {
  const isIdle = heads?.[0] && heads[0][0].behaviours[behaviour] === undefined;
  return {
    shading: shareShading(({ layer, head }) => heads?.[layer]?.[head].behaviours[behaviour]),
    note: `${BEHAVIOUR_WORDS[behaviour].rule} ${isIdle ? 'That needs a sentence with a token that comes back.' : 'Each number is the share of attention that does so.'}`,
  };
}

/** Every head at once: shaded and ranked by one measure, or as its pattern. */
export function Overview({ lab }: { lab: Lab }): ReactNode {
  const { inputs, config } = lab;
  const known = knownPart(lab);
  // Votes need every layer. Until then, the patterns show what is known.
  const lacksVotes = inputs.shade === 'votes' && known.layers < config.layers;
  const name = lacksVotes ? 'pattern' : inputs.shade;
  const needsPatterns = !['votes', 'ablation', 'silence'].includes(name);
  const task = useAnswer('patterns', needsPatterns ? known.study : undefined, { source: known.source });
  const patterns = drawable(task);
  const sketches = useMemo(() => patterns?.heads.slice(0, known.layers), [patterns, known.layers]);
  const heads = useMemo(
    () =>
      inputs.sink === 'hidden'
        ? sketches?.map((layer) => layer.map((sketch) => ({ pattern: withoutFirstToken(sketch) })))
        : sketches,
    [sketches, inputs.sink],
  );
  const chosen = useMemo(() => ({ layer: inputs.layer, head: inputs.head }), [inputs.layer, inputs.head]);

  const [votes, ablation, reading] = [useVotes(lab), useAblation(lab), useReading(lab, known, patterns)];
  const shade = isBehaviour(name)
    ? behaviourShade(name, sketches)
    : { votes, ablation, silence: ablation, reading, pattern: patternShade(inputs, patterns?.tokens.length) }[
        name
      ];
  const { shading } = shade;
  // The grid stays, and keeps the focus, whatever there is to put in it.
  const frame = { result: true, isCurrent: !(shade.task ?? task).isBusy, isBusy: true };
  const scale = name === 'silence' ? 100 : 1;
  return (
    <>
      <div className={shared.title}>
        <h2>1. Why this word?</h2>
        <Choice
          name="Show"
          options={SHADES}
          value={inputs.shade}
          onChange={(next) => look({ shade: next })}
        />
      </div>
      {lacksVotes && (
        <p className={shared.key}>The votes wait for the model. Until then, these are attention patterns.</p>
      )}
      {shade.controls}
      <Ranking lab={lab} shade={shade} />
      <div className={styles.map}>
        <Answer task={frame}>
          {() => <HeadGrid {...{ config, heads, shading, chosen }} onChoose={chooseHead} />}
        </Answer>
        {shade.beside}
      </div>
      {shade.below}
      <p className={shared.key}>
        {shade.note} {groupSize(config) > 1 && 'Heads under one orange line share keys and values. '}
        {heads && heads.length < config.layers && 'The blank layers wait for the model. '}
        <ColourScale tone="accent" extent={scale * (shading?.extent ?? 1)} unsigned={needsPatterns} />
      </p>
    </>
  );
}
