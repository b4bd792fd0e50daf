import type { ReactNode } from 'react';
import { ModelStatus } from '@/components/model/ModelStatus';
import { Answer } from '@/components/model/heads/Answer';
import { wordOf } from '@/components/model/heads/NextWords';
import { voteShading } from '@/components/model/heads/shadings';
import { type Task, awaitedOf, drawable, useAnswer } from '@/components/model/useAnswer';
import { Output } from '@/components/ui/Output';
import { SiteLink } from '@/components/ui/SiteLink';
import { sum } from '@/lib/linalg/matrix';
import type { Lens } from '@/lib/model/questions/lens';
import type { Votes } from '@/lib/model/questions/votes';
import { formatShare, formatSigned } from '@/lib/numbers/format';
import { choosePrecision } from '../state';
import type { Lab } from '../useLab';
import { ContestFields } from './ContestFields';
import styles from './overview.module.css';
import type { Shade } from './shade';

function VoteSum({ votes: { heads, mlps, embedding, biases, total } }: { votes: Votes }): ReactNode {
  const parts = { heads: sum(heads.flat()), MLPs: sum(mlps), embedding, biases };
  return (
    <p className={styles.sum}>
      {Object.entries(parts).map(([name, value]) => (
        <span key={name}>
          {name} <strong>{formatSigned(value)}</strong>{' '}
        </span>
      ))}
      <span className={styles.total}>
        = <Output name="Sum of the votes">{formatSigned(total)}</Output>
      </span>
    </p>
  );
}

function Guesses({ task, word }: { task: Task<Lens>; word?: number }): ReactNode {
  return (
    <Answer task={task} className={styles.lens}>
      {({ guesses }) => (
        <>
          <p>Guess so far</p>
          <ol start={0} aria-label="The guess after each layer">
            {guesses.map((guess, layer) => (
              <li key={layer} className={guess.id === word ? styles.isWord : undefined}>
                <span translate="no">{wordOf(guess)}</span> <small>{formatShare(guess.probability)}</small>
              </li>
            ))}
          </ol>
        </>
      )}
    </Answer>
  );
}

function describeTotal(votes?: Votes): string {
  if (!votes) return 'a word’s logit';
  const against = votes.against ? `that of “${wordOf(votes.against)}”` : 'the average logit';
  return `the logit of “${wordOf(votes.word)}” minus ${against}`;
}

/** The heads and the MLPs, shaded by their direct effect on a word. */
export function useVotes(lab: Lab): Shade {
  const { inputs, study, next, votes: task } = lab;
  const votes = drawable(task);
  const lens = useAnswer('lens', inputs.shade === 'votes' && !next.problem ? study : undefined);
  // What the next word waits for is on show already.
  const [own, shown] = [awaitedOf(task), awaitedOf(next)];
  const waitsAlone = !votes && own.isDelayed && !shown.isDelayed;
  return {
    task,
    shading: voteShading(votes ?? { heads: [], mlps: [] }),
    ranksBySign: true,
    controls: (
      <>
        <ContestFields lab={lab} />
        {waitsAlone && <ModelStatus task={task} quiet onPrecision={choosePrecision} />}
      </>
    ),
    beside: <Guesses task={lens} word={votes?.word.id} />,
    below: <Answer task={task}>{(result) => <VoteSum votes={result} />}</Answer>,
    note: (
      <>
        A <SiteLink href="/learn/glossary/#logit">logit</SiteLink> is a word’s score before softmax. Each head
        and each MLP adds a vector to the residual stream, so {describeTotal(votes)} is a sum of votes (
        <SiteLink href="/learn/glossary/#logit-attribution">direct logit attribution</SiteLink>). These are
        direct effects only. A head can also act through later layers, and ablation measures that too. Each
        guess is what the model would say if it ended at that layer (the{' '}
        <SiteLink href="/learn/glossary/#logit-lens">logit lens</SiteLink>).
      </>
    ),
  };
}
