import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Practice } from '@/components/exercises/Practice';
import {
  type ListedChapter,
  ProgressList,
  ProgressSummary,
} from '@/components/exercises/progress/ProgressList';
import { ProgressTools, StorageNotices } from '@/components/exercises/progress/ProgressTools';
import { Page, PageTitle } from '@/components/site/Page';
import { CHAPTERS } from '@/content/chapters';
import { EXERCISES } from '@/content/exercises/all';
import { SERIES_NAMES } from '@/lib/exercises/exerciseBase';

export const metadata: Metadata = {
  title: 'Exercises',
  description:
    'Exercises on queries, keys and values that check your answer and say what went wrong, with endless practice.',
};

const LISTED: ListedChapter[] = CHAPTERS.map(({ slug, number, title, path }) => ({
  number,
  title,
  exercises: EXERCISES.filter(({ chapter }) => chapter === slug).map(({ id, title: name, series }) => ({
    id,
    title: name,
    series: series && SERIES_NAMES[series],
    path: `${path}#${id}`,
  })),
}));

export default function Exercises(): ReactNode {
  return (
    <Page section="exercises">
      <PageTitle title="Exercises">
        Each one stands in its chapter. Get one wrong and it says why, then offers hints and a worked
        solution.
      </PageTitle>
      <StorageNotices />
      <ProgressSummary chapters={LISTED} />

      <h2 id="by-chapter">By chapter</h2>
      <ProgressList chapters={LISTED} />

      <h2 id="endless-practice">Endless practice</h2>
      <p>
        From applying one map to the weighted sum of values, at three levels. Each problem has a link that
        brings back the same numbers.
      </p>
      <Practice />

      <h2 id="your-progress">Your progress</h2>
      <p>
        It is kept in this browser and sent nowhere. Export it to move it or to keep a copy. An import adds to
        what is here, and where two drafts differ it keeps both.
      </p>
      <p>
        The site asks the browser to keep it, but a browser may refuse: Safari can erase it after seven days
        without a visit, so export what you would miss. An exercise that is embedded in another site may save
        its work apart from this, and has an Export button of its own.
      </p>
      <ProgressTools chapters={LISTED} />
    </Page>
  );
}
