import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page, PageTitle } from '@/components/site/Page';
import Text from '@/content/reference/further-reading.mdx';

const title = 'Further reading';
const description = 'Papers and books to read next, and how their notation differs from ours.';

export const metadata: Metadata = { title, description };

export default function FurtherReading(): ReactNode {
  return (
    <Page section="learn">
      <PageTitle title={title}>{description}</PageTitle>
      <Text />
    </Page>
  );
}
