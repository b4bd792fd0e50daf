import type { ReactNode } from 'react';
import { Chapter, chapterMetadata } from '@/content/Chapter';
import Text from '@/content/chapters/who-reads-whom.mdx';

export const metadata = chapterMetadata('who-reads-whom');

export default function ChapterPage(): ReactNode {
  return (
    <Chapter slug="who-reads-whom">
      <Text />
    </Chapter>
  );
}
