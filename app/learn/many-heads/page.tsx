import type { ReactNode } from 'react';
import { Chapter, chapterMetadata } from '@/content/Chapter';
import Text from '@/content/chapters/many-heads.mdx';

export const metadata = chapterMetadata('many-heads');

export default function ManyHeads(): ReactNode {
  return <Chapter slug="many-heads" text={Text} />;
}
