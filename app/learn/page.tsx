import type { Metadata } from 'next';
import { Fragment, type ReactNode } from 'react';
import { Contents } from '@/components/article/Contents';
import { Page, PageTitle } from '@/components/site/Page';
import { SiteLink } from '@/components/ui/SiteLink';
import { sum } from '@/lib/linalg/matrix';
import { CHAPTERS, PARTS, chapterInfo } from '@/content/chapters';
import { outlineOf } from '@/content/outline';
import { PICTURES } from '@/content/pictures';

export const metadata: Metadata = {
  title: 'Contents',
  description:
    'A short course, from one 2×2 matrix to the attention heads of GPT-2, taught by figures that you move.',
};

/** For a reader who knows linear algebra. */
const SHORT_PATH = (['queries-keys-values', 'who-reads-whom', 'many-heads'] as const).map(chapterInfo);

export default function Learn(): ReactNode {
  const entries = CHAPTERS.map((chapter) => ({
    ...chapter,
    minutes: outlineOf(chapter.slug).minutes,
    picture: PICTURES[chapter.slug],
  }));
  return (
    <Page section="learn">
      <PageTitle title="From one matrix to GPT-2">
        A course on attention, taught by figures that you move. You only need to know how to multiply a matrix
        by a vector. For a quick first look, <SiteLink href="/tour/">take the ten-minute tour</SiteLink>.
      </PageTitle>
      <p id="short-path">
        <strong>The short path.</strong> If you already know linear algebra, read chapters{' '}
        {SHORT_PATH.map(({ number, path, title }, index) => (
          <Fragment key={path}>
            {index > 0 && (index < SHORT_PATH.length - 1 ? ', ' : ' and ')}
            <SiteLink href={path} title={title}>
              {number}
            </SiteLink>
          </Fragment>
        ))}
        . They take about {sum(SHORT_PATH.map(({ slug }) => outlineOf(slug).minutes))} minutes, and cover
        attention and the transformer. Vectors are rows there, so a map is written <i>x W</i>.
      </p>
      {PARTS.map((part, index) => (
        <Fragment key={part}>
          <h2 id={`part-${index + 1}`}>
            Part {index + 1}: {part}
          </h2>
          <Contents chapters={entries.filter((entry) => entry.part === part)} />
        </Fragment>
      ))}
      <p>
        Every chapter ends with exercises, and <SiteLink href="/exercises/">the exercises page</SiteLink>{' '}
        keeps your progress. Look up a word or a symbol in the{' '}
        <SiteLink href="/learn/glossary/">glossary</SiteLink>. When you have finished, print{' '}
        <SiteLink href="/learn/summary/">the one-page summary</SiteLink>, and the{' '}
        <SiteLink href="/learn/further-reading/">further reading</SiteLink> leads on to the papers.
      </p>
    </Page>
  );
}
