import { greatest } from 'd3-array';
import type { ReactNode } from 'react';
import { Bar, Bars } from '@/components/matrix/Bars';
import { wordOf } from '@/components/model/heads/NextWords';
import { useAnswer } from '@/components/model/useAnswer';
import { Notice } from '@/components/ui/Notice';
import { Output } from '@/components/ui/Output';
import { sum } from '@/lib/linalg/matrix';
import type { HeadIndex } from '@/lib/model/heads';
import type { Token } from '@/lib/model/provenance';
import type { Attribution } from '@/lib/model/questions/attribution';
import type { Votes } from '@/lib/model/questions/votes';
import { type VotePart, splitVote } from '@/lib/model/readouts/votes';
import { formatFixed, formatShare, formatSigned } from '@/lib/numbers/format';
import { listed } from '@/lib/site/words';
import styles from '../heads.module.css';
import { SINK_WEIGHT, SinkNote } from '../SinkNote';
import type { Lab } from '../useLab';
import { HeadAnswer } from './HeadAnswer';

const MOST_ROWS = 16;
/** In logits. A smaller vote is called none, and never gets a full bar. */
const SLIGHT = 0.05;
const SHORTEST_REACH = 0.25;
const FAVOURITES = 3;

const isOnSink = ([first, ...others]: VotePart[]): boolean =>
  others.length > 1 && first.positions[0] === 0 && first.weight >= SINK_WEIGHT;

function describeAttention({ tokens }: Votes, parts: VotePart[]): string {
  const strongest = (among: VotePart[]): VotePart | undefined =>
    greatest(among, ({ positions, weight }) => (positions.length === 1 ? weight : 0));
  const name = ({ positions: [at], weight }: VotePart = parts[0]): string =>
    `${at === tokens.length - 1 ? 'itself' : `“${tokens[at].label}”`} (${formatShare(weight)})`;
  const most = strongest(parts);
  const then = isOnSink(parts) && most === parts[0] ? `, and then to ${name(strongest(parts.slice(1)))}` : '';
  return `The last token, “${tokens.at(-1)?.label}”, attends most to ${name(most)}${then}.`;
}

function describeVote({ word, against }: Votes, vote: number): string {
  const [own, other] = [word, against].map((token) => token && `“${wordOf(token)}”`);
  const size = formatFixed(Math.abs(vote));
  if (Math.abs(vote) < SLIGHT)
    return other
      ? `What the head writes hardly favours ${own} or ${other}.`
      : `What the head writes hardly changes the logit of ${own}.`;
  if (!other) return `What the head writes ${vote > 0 ? 'raises' : 'lowers'} the logit of ${own} by ${size}.`;
  return `What the head writes favours ${vote > 0 ? `${own} over ${other}` : `${other} over ${own}`} by ${size}.`;
}

const firstOf = (tokens: readonly Token[]): string =>
  listed(tokens.slice(0, FAVOURITES).map((token) => `“${wordOf(token)}”`));

function Split({
  votes,
  place,
  writing,
}: {
  votes: Votes;
  place: HeadIndex;
  writing?: Attribution;
}): ReactNode {
  const parts = splitVote(votes, place, MOST_ROWS);
  const reach = Math.max(SHORTEST_REACH, ...parts.map(({ vote }) => Math.abs(vote)));
  return (
    <>
      <p className={styles.finding}>
        <Output name="What the head does">
          {`${describeAttention(votes, parts)} ${describeVote(votes, sum(parts.map(({ vote }) => vote)))}`}
        </Output>
      </p>
      <Bars
        name="The head’s vote, by token"
        head="Attention weight"
        labels={parts.map(({ positions }) =>
          positions.length > 1 ? `${positions.length} more` : votes.tokens[positions[0]].label,
        )}
        values={parts.map(({ weight }) => weight)}
        tints={parts.map(() => styles.attention)}
        after={[
          {
            head: 'Vote',
            isWide: true,
            cells: parts.map(({ vote }, row) => (
              <Bar key={row} value={vote} text={formatSigned(vote)} reach={reach} />
            )),
          },
        ]}
      />
      <p className={styles.key}>
        Only the last token predicts the next word. A token’s part of the vote is its attention weight times
        what its value adds to the logit.{' '}
        {writing &&
          `Of all tokens, the head raises ${firstOf(writing.favoured)} most, and lowers ${firstOf(writing.opposed)} most.`}
      </p>
      {isOnSink(parts) && <SinkNote>Much of the weight is on the first token.</SinkNote>}
    </>
  );
}

/** What the head attends to at the last token, and what that does to the word. */
export default function VotesTab({ lab }: { lab: Lab }): ReactNode {
  const { study, votes, inputs } = lab;
  const place = inputs.head === 'all' ? undefined : { layer: inputs.layer, head: inputs.head };
  const writing = useAnswer(
    'attribution',
    study && place && votes.isCurrent ? { ...study, ...place } : undefined,
  );
  if (!place) return <Notice>Choose one head to see its vote.</Notice>;
  return (
    <HeadAnswer lab={lab} task={votes}>
      {(result) => (
        <Split votes={result} place={place} writing={writing.isCurrent ? writing.result : undefined} />
      )}
    </HeadAnswer>
  );
}
