import type { ReactNode } from 'react';
import { Chapter, chapterMetadata } from '@/content/Chapter';
import Text from '@/content/chapters/queries-keys-values.mdx';

export const metadata = chapterMetadata('queries-keys-values');

export default function ChapterPage(): ReactNode {
  return (
    <Chapter slug="queries-keys-values">
      <Text />
    </Chapter>
  );
}
