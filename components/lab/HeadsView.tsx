import type { ReactNode } from 'react';
import { Edits } from './Edits';
import { NextPane, VerdictBar } from './NextPane';
import { Overview } from './Overview';
import { SentenceChoice } from './SentenceChoice';
import { HeadPane } from './head/HeadPane';
import styles from './heads.module.css';
import type { Lab } from './useLab';

/** Every head, the chosen head and the next word, side by side. */
export function HeadsView({ lab }: { lab: Lab }): ReactNode {
  return (
    <>
      <SentenceChoice lab={lab} />
      <div className={styles.panes}>
        <section className={styles.head}>
          <HeadPane lab={lab} />
        </section>
        <div className={styles.outcome}>
          <h2>What {lab.config.title} says next</h2>
          <VerdictBar lab={lab} />
          <NextPane lab={lab} />
          <Edits lab={lab} />
        </div>
        <section className={styles.overview}>
          <Overview lab={lab} />
        </section>
      </div>
    </>
  );
}
