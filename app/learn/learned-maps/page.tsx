import type { ReactNode } from 'react';
import { Chapter, chapterMetadata } from '@/content/Chapter';
import Text from '@/content/chapters/learned-maps.mdx';

export const metadata = chapterMetadata('learned-maps');

export default function ChapterPage(): ReactNode {
  return (
    <Chapter slug="learned-maps">
      <Text />
    </Chapter>
  );
}
