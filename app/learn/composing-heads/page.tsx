import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Chapter, chapterMetadata } from '@/content/Chapter';
import Text from '@/content/chapters/composing-heads.mdx';

export const metadata: Metadata = chapterMetadata('composing-heads');

export default function ComposingHeads(): ReactNode {
  return <Chapter slug="composing-heads" text={Text} />;
}
