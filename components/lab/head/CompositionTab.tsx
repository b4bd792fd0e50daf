import type { CSSProperties, ReactNode } from 'react';
import isEqual from 'react-fast-compare';
import { useAnswer } from '@/components/model/useAnswer';
import { WeightLetter } from '@/components/ui/Letter';
import { Notice } from '@/components/ui/Notice';
import { SiteLink } from '@/components/ui/SiteLink';
import { ROLES, type Role } from '@/lib/attention/head';
import { type Edit, MAX_EDITS } from '@/lib/model/edits';
import type { HeadIndex } from '@/lib/model/heads';
import type { Composition } from '@/lib/model/questions/composition';
import { rankHeads } from '@/lib/model/readouts/votes';
import { formatFixed } from '@/lib/numbers/format';
import heads from '../heads.module.css';
import { change } from '../state';
import type { Lab } from '../useLab';
import { HeadAnswer, HeadRun } from './HeadAnswer';
import { Reading } from './Reading';
import styles from './composition.module.css';
import { useRecordedPattern } from './useRecordedPattern';

const RESULTS: Record<Role, string> = { q: 'queries', k: 'keys', v: 'values' };
const LISTED = 4;

interface LinksProps {
  scores: Composition['scores'];
  place: HeadIndex;
  edits: readonly Edit[];
}

function Links({ scores, place, edits }: LinksProps): ReactNode {
  const largest = Math.max(...ROLES.flatMap((role) => scores[role].flat()));
  function link(role: Role, from: HeadIndex, score: number): ReactNode {
    const cut: Edit = { ...place, kind: 'cut', role, from };
    const others = edits.filter((edit) => !isEqual(edit, cut));
    const isCut = others.length < edits.length;
    const [name, text] = [`${from.layer}.${from.head}`, formatFixed(score, 3)];
    return (
      <li key={name}>
        <button
          type="button"
          aria-label={`${name} ${text}: cut from the ${RESULTS[role]}`}
          aria-pressed={isCut}
          disabled={others.length >= MAX_EDITS}
          style={{ '--share': `${((100 * score) / largest).toFixed(0)}%` } as CSSProperties}
          onClick={() => change({ edits: isCut ? others : [...edits, cut] })}
        >
          <strong>{name}</strong> {text}
        </button>
      </li>
    );
  }
  return (
    <div className={styles.links}>
      {ROLES.map((role) => (
        <div key={role} style={{ '--tint': `var(--${role})` } as CSSProperties}>
          <p>
            <WeightLetter of={role} /> reads
          </p>
          <ol aria-label={`The heads that its ${RESULTS[role]} read`}>
            {rankHeads(scores[role])
              .slice(0, LISTED)
              .map(({ value, ...from }) => link(role, from, value))}
          </ol>
        </div>
      ))}
    </div>
  );
}

function Composed({ lab, place }: { lab: Lab; place: HeadIndex }): ReactNode {
  const { config, inputs } = lab;
  const { precision, edits, query } = inputs;
  const task = useAnswer(
    'composition',
    { texts: [], ...place, precision },
    { source: precision === 'exact' ? 'either' : undefined },
  );
  const recorded = useRecordedPattern(lab, lab.projection.run);
  return (
    <HeadAnswer lab={lab} task={task}>
      {({ scores }) => (
        <>
          <p className={heads.invitation}>
            Each map uses the output of these earlier heads most. Press one to cut that link, and watch the
            attention below.
          </p>
          <Links {...{ scores, place, edits }} />
          {recorded ? (
            <Reading pattern={recorded} query={query} />
          ) : (
            <HeadRun lab={lab}>{(sentence) => <Reading pattern={sentence} query={query} />}</HeadRun>
          )}
          <p className={heads.key}>
            Each number is a <SiteLink href="/learn/glossary/#composition-score">composition score</SiteLink>.
            It comes from the unedited weights alone, so it is the same for every sentence. Unrelated matrices
            give about {formatFixed(1 / Math.sqrt(config.width), 3)}. A cut from the values changes what the
            head writes, but not what it attends to.
          </p>
          {config.rotaryBase && (
            <Notice>
              This model rotates each query and key by its position (RoPE), and the scores of{' '}
              <WeightLetter of="q" /> and <WeightLetter of="k" /> leave that out. So they are exact only for a
              token that attends to itself. The scores of <WeightLetter of="v" /> and all the cuts are exact.
            </Notice>
          )}
        </>
      )}
    </HeadAnswer>
  );
}

/** The earlier heads that this one is built on. */
export default function CompositionTab({ lab }: { lab: Lab }): ReactNode {
  const { layer, head } = lab.inputs;
  if (head === 'all') return <Notice>Choose one head to see what it is built on.</Notice>;
  if (layer === 0)
    return <Notice>No head comes before layer 0, so its maps read only the embeddings.</Notice>;
  return <Composed lab={lab} place={{ layer, head }} />;
}
