import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page, PageTitle } from '@/components/site/Page';
import Text from '@/content/teach/teach.mdx';

const description =
  'A lesson to present, homework with a class’s results, worksheets, and figures for your own slides.';

export const metadata: Metadata = { title: 'Teach', description };

export default function Teach(): ReactNode {
  return (
    <Page section="teach">
      <PageTitle title="Teach with it">{description}</PageTitle>
      <Text />
    </Page>
  );
}
