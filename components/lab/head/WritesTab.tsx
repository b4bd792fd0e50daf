import type { ReactNode } from 'react';
import { WrittenWords } from '@/components/model/heads/WrittenWords';
import { useAnswer } from '@/components/model/useAnswer';
import { Letter } from '@/components/ui/Letter';
import { Notice } from '@/components/ui/Notice';
import { Row } from '@/components/ui/layout';
import type { HeadIndex } from '@/lib/model/heads';
import styles from '../heads.module.css';
import type { Token } from '@/lib/model/provenance';
import { unlessLast } from '@/lib/model/questions/position';
import { PositionChoice } from '../PositionChoice';
import { TrailingSpace } from '../TrailingSpace';
import { look } from '../state';
import type { Lab } from '../useLab';
import { HeadAnswer, HeadRun } from './HeadAnswer';

function Writes({ lab, tokens, place }: { lab: Lab; tokens: Token[]; place: HeadIndex }): ReactNode {
  const { inputs, study } = lab;
  const query = Math.min(inputs.query ?? Infinity, tokens.length - 1);
  const task = useAnswer('attribution', study && { ...study, ...place, query: unlessLast(query, tokens) });
  return (
    <>
      <Row start>
        <PositionChoice
          name="The word after"
          labels={tokens.map(({ label }) => label)}
          value={query}
          onChange={(at) => look({ query: at })}
        />
      </Row>
      {!inputs.predict && query === tokens.length - 1 && <TrailingSpace lab={lab} />}
      <HeadAnswer lab={lab} task={task}>
        {(writing) => <WrittenWords writing={writing} />}
      </HeadAnswer>
      <p className={styles.key}>
        The head’s weighted sum of values goes through <Letter sub="O">W</Letter> into the stream, and from
        there into every word’s logit. These are the words that it raises and lowers most, against the average
        word. It may do more by way of later layers, and early heads mostly do.
      </p>
    </>
  );
}

export default function WritesTab({ lab }: { lab: Lab }): ReactNode {
  const { layer, head } = lab.inputs;
  if (head === 'all') return <Notice>Choose one head to see what it writes.</Notice>;
  return (
    <HeadRun lab={lab}>
      {({ tokens }) => <Writes lab={lab} tokens={tokens} place={{ layer, head }} />}
    </HeadRun>
  );
}
