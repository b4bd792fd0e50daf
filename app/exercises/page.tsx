import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Practice } from '@/components/exercises/Practice';
import {
  type ListedExercise,
  ProgressList,
  ProgressSummary,
} from '@/components/exercises/progress/ProgressList';
import { ProgressTools, StorageNotices } from '@/components/exercises/progress/ProgressTools';
import { SelfTest } from '@/components/exercises/test/SelfTest';
import { Page, PageTitle } from '@/components/site/Page';
import { Disclosure } from '@/components/ui/Disclosure';
import { SiteLink } from '@/components/ui/SiteLink';
import { CHAPTERS, type ChapterSlug, chapterInfo } from '@/content/chapters';
import { EXERCISES } from '@/content/exercises/all';
import { LADDER } from '@/content/exercises/ladder';
import { TOPICS } from '@/content/exercises/self-test';
import { SERIES_NAMES, easiestFirst } from '@/lib/exercises/exerciseBase';

export const metadata: Metadata = {
  title: 'Exercises',
  description:
    'Exercises on queries, keys and values that check your answer and say what went wrong, with endless practice.',
};

const TOPIC_NAMES: Record<ChapterSlug, string> = {
  'one-vector-three-maps': 'Queries, keys and values',
  'matrix-as-rule': 'Linear maps',
  composition: 'Matrix products',
  'many-tokens': 'Batches and tensor shapes',
  'queries-keys-values': 'Scaled dot-product attention',
  'who-reads-whom': 'Masks and cross-attention',
  'many-heads': 'Multi-head attention and the block',
  'inside-gpt2': 'GPT-2’s layers and heads',
  'maps-to-words': 'Logits and ablation',
  'composing-heads': 'Induction heads and circuits',
  'learned-maps': 'Learned weights',
  'todays-maps': 'RoPE, the KV cache and LoRA',
};

/** One exercise of each Try It leads the page. The others stay with their topics. */
const TRY_ITS = ['replace-with-the-identity', 'compose-two-maps', 'read-the-block'];

const LISTED = EXERCISES.map(({ id, title, chapter, series, level }): ListedExercise => ({
  id,
  title,
  chapter,
  level,
  series: series && series !== 'ladder' ? SERIES_NAMES[series] : undefined,
  path: `${chapterInfo(chapter).path}#${id}`,
}));

const STEPS = LADDER.map(({ id }) => id);
const OTHERS = LISTED.filter(({ id }) => ![...TRY_ITS, ...STEPS].includes(id)).sort(easiestFirst);
const withIds = (ids: readonly string[]): ListedExercise[] =>
  ids.flatMap((id) => LISTED.filter((exercise) => exercise.id === id));

export default function Exercises(): ReactNode {
  return (
    <Page section="exercises">
      <PageTitle title="Exercises">
        A wrong answer gets an explanation, hints and a worked solution. You can also{' '}
        <a href="#test-yourself">test yourself</a>, <a href="#endless-practice">practise</a>, or{' '}
        <a href="#by-chapter">choose a topic</a>.
      </PageTitle>
      <StorageNotices />
      <ProgressSummary exercises={LISTED} />

      <h2 id="the-three-try-its">The three Try Its</h2>
      <ProgressList exercises={withIds(TRY_ITS)} />
      <Disclosure summary="The knowledge check">
        <ul>
          {LISTED.filter(({ series }) => series === SERIES_NAMES.check).map(({ id, title, path }) => (
            <li key={id}>
              <SiteLink href={path}>{title}</SiteLink>
            </li>
          ))}
        </ul>
      </Disclosure>

      <h2 id="write-attention-in-five-steps">Write attention in five steps</h2>
      <p>Write each step in the browser, and then run your code on GPT-2.</p>
      <ProgressList exercises={withIds(STEPS)} />

      <h2 id="test-yourself">Test yourself</h2>
      <p>
        Answer ten mixed questions, as in an exam. There are no hints until the end. The result names the
        topics that you should study again.
      </p>
      <SelfTest topics={TOPICS} />

      <h2 id="endless-practice">Endless practice</h2>
      <p>
        Practise anything from applying one map to counting a model’s parameters, at three levels. Each
        problem has a link that brings back the same numbers.
      </p>
      <Practice />

      <h2 id="by-chapter">By topic</h2>
      {CHAPTERS.map(({ slug }) => (
        <ProgressList
          key={slug}
          title={TOPIC_NAMES[slug]}
          exercises={OTHERS.filter(({ chapter }) => chapter === slug)}
        />
      ))}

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
      <ProgressTools exercises={LISTED} />
    </Page>
  );
}
