import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import styles from './model.module.css';
import { STAGES, type Stage } from './stages';

const SHORT_NAMES: Partial<Record<Stage, string>> = { embedding: 'Embedding', attention: 'Attention' };

/** A small copy of the whole model, which marks the parts that a chapter is about. */
export function YouAreHere({ at }: { at: readonly Stage[] }): ReactNode {
  const box = (stage: Stage): ReactNode => (
    <SiteLink
      className={styles.box}
      href={STAGES[stage].href}
      aria-current={at.includes(stage) ? 'location' : undefined}
    >
      {SHORT_NAMES[stage] ?? STAGES[stage].name}
    </SiteLink>
  );
  return (
    <nav
      aria-label="Where this chapter is in the model"
      className={`ui screen-only ${styles.here}`}
      data-pagefind-ignore
    >
      <p>
        You are here in <SiteLink href="/learn/many-heads/#the-whole-model">the whole model</SiteLink>:
      </p>
      <div className={styles.chain}>
        {box('embedding')}
        <div className={styles.chain}>
          {box('attention')}
          {box('mlp')}
        </div>
        {box('unembedding')}
      </div>
    </nav>
  );
}
