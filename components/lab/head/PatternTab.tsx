import { type ReactNode, useMemo } from 'react';
import { BEHAVIOUR_WORDS } from '@/components/model/heads/wording';
import { AttentionLines, MOST_ROWS } from '@/components/model/insights/AttentionLines';
import { TokenChoice } from '@/components/model/insights/TokenChoice';
import { Readout } from '@/components/ui/Readout';
import { rowsOf } from '@/lib/linalg/grid';
import type { LabView } from '@/lib/model/formats/link';
import { BEHAVIOURS, behavioursIn, withoutFirstToken } from '@/lib/model/readouts/behaviours';
import { formatShare } from '@/lib/numbers/format';
import styles from '../heads.module.css';
import { SINK_WEIGHT, SinkNote, SinkSwitch } from '../SinkNote';
import { look } from '../state';
import type { Lab } from '../useLab';
import { HeadRun } from './HeadAnswer';
import { type TokensAndWeights, useRecordedPattern } from './useRecordedPattern';

function Pattern({ sentence, view }: { sentence: TokensAndWeights; view: LabView }): ReactNode {
  const { tokens } = sentence;
  const { query = Infinity, sink } = view;
  const weights = useMemo(
    () => rowsOf(sink === 'hidden' ? withoutFirstToken({ pattern: sentence.weights }) : sentence.weights),
    [sentence, sink],
  );
  const shares = useMemo(
    () => behavioursIn(sentence.tokens.map(({ id }) => id))(rowsOf(sentence.weights)),
    [sentence],
  );
  const choice = {
    labels: tokens.map(({ label }) => label),
    query: Math.min(query, tokens.length - 1),
    onQuery: (at: number) => look({ query: at }),
  };
  return (
    <>
      <AttentionLines name="Attention" weights={weights} asked={view.key} {...choice} />
      {tokens.length > MOST_ROWS && <TokenChoice {...choice} />}
      {choice.query > 1 && weights[choice.query][0] >= SINK_WEIGHT && (
        <SinkNote>Much of the weight is on the first token.</SinkNote>
      )}
      {tokens.length > 2 && <SinkSwitch sink={sink} />}
      <div className={styles.habits}>
        {BEHAVIOURS.map((behaviour) => {
          const [{ name, target }, share] = [BEHAVIOUR_WORDS[behaviour], shares[behaviour]];
          return (
            <Readout
              key={behaviour}
              name={`Habit: ${name.toLowerCase()}`}
              label={name}
              working={share === undefined ? 'No token calls for it.' : `This much of the weight ${target}.`}
            >
              {share === undefined ? '–' : formatShare(share)}
            </Readout>
          );
        })}
      </div>
    </>
  );
}

export default function PatternTab({ lab }: { lab: Lab }): ReactNode {
  const recorded = useRecordedPattern(lab, lab.projection.run);
  const draw = (sentence: TokensAndWeights): ReactNode => <Pattern sentence={sentence} view={lab.inputs} />;
  return recorded ? draw(recorded) : <HeadRun lab={lab}>{draw}</HeadRun>;
}
