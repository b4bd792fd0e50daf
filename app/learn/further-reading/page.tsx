import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page, PageTitle } from '@/components/site/Page';
import Text from '@/content/reference/further-reading.mdx';

const title = 'Further reading';
const description = 'Where to go next, and what to watch for when you get there.';

export const metadata: Metadata = { title, description };

export default function FurtherReading(): ReactNode {
  return (
    <Page section="learn">
      <PageTitle title={title}>{description}</PageTitle>
      <Text />
    </Page>
  );
}
