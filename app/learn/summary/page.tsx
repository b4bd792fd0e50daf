import main from 'katex/dist/fonts/KaTeX_Main-Regular.woff2';
import boldItalic from 'katex/dist/fonts/KaTeX_Math-BoldItalic.woff2';
import italic from 'katex/dist/fonts/KaTeX_Math-Italic.woff2';
import sansSerif from 'katex/dist/fonts/KaTeX_SansSerif-Regular.woff2';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import { Sheet } from '@/components/article/Sheet';
import { Page } from '@/components/site/Page';
import Text from '@/content/reference/summary.mdx';

const title = 'Queries, keys and values on one page';

export const metadata: Metadata = {
  title,
  description:
    'The whole course on one printable sheet: the three maps, each step of a head, and what holds where.',
};

export default function Summary(): ReactNode {
  // The first screen is full of mathematics. Fonts that arrived after it was drawn would wrap its lines again.
  for (const font of [main, italic, boldItalic, sansSerif]) preload(font, { as: 'font', type: 'font/woff2' });
  return (
    <Page section="learn">
      <Sheet title={title}>
        <Text />
      </Sheet>
    </Page>
  );
}
