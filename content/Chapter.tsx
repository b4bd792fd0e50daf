import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Neighbours } from '@/components/article/Neighbours';
import { Page, PageTitle } from '@/components/site/Page';
import { CHAPTERS, type ChapterSlug, chapterInfo } from './chapters';

const AFTER_THE_LAST = { title: 'Further reading', path: '/learn/further-reading/' };

export function chapterMetadata(slug: ChapterSlug): Metadata {
  const { title, summary } = chapterInfo(slug);
  return { title, description: summary };
}

/** A chapter's page. The first is the home page, and writes its own title. */
export function Chapter({ slug, children }: { slug: ChapterSlug; children: ReactNode }): ReactNode {
  const { number, title, summary } = chapterInfo(slug);
  const isHome = number === 1;
  return (
    <Page section={isHome ? undefined : 'learn'}>
      {!isHome && (
        <PageTitle kicker={`Chapter ${number} of ${CHAPTERS.length}`} title={title}>
          {summary}
        </PageTitle>
      )}
      {children}
      <Neighbours previous={CHAPTERS[number - 2]} next={CHAPTERS[number] ?? AFTER_THE_LAST} />
    </Page>
  );
}
