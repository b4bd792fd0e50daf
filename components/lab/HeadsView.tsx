import type { ReactNode } from 'react';
import { Edits } from './Edits';
import { NextPane, OfferBesideEdits, VerdictBar } from './NextPane';
import { Overview } from './overview/Overview';
import { SentenceChoice } from './SentenceChoice';
import { HeadPane } from './head/HeadPane';
import styles from './heads.module.css';
import type { Lab } from './useLab';

export const HEAD_PANE = 'chosen-head';

/** The lab's three questions, in order: why this word, what does this head do, and what if I change it? */
export function HeadsView({ lab }: { lab: Lab }): ReactNode {
  return (
    <>
      <SentenceChoice lab={lab} />
      <div className={styles.panes}>
        <VerdictBar lab={lab} />
        <section className={styles.overview}>
          <Overview lab={lab} />
        </section>
        <section id={HEAD_PANE} className={styles.head}>
          <HeadPane lab={lab} />
        </section>
        <div className={styles.outcome}>
          <Edits lab={lab}>
            <OfferBesideEdits lab={lab} />
          </Edits>
          <NextPane lab={lab} />
        </div>
      </div>
    </>
  );
}
