import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page, PageTitle } from '@/components/site/Page';
import Text from '@/content/reference/glossary.mdx';

const title = 'Glossary and notation';
const description = 'The symbols and terms in the chapters, each in a sentence or two.';

export const metadata: Metadata = { title, description };

export default function Glossary(): ReactNode {
  return (
    <Page section="learn">
      <PageTitle title={title}>{description}</PageTitle>
      <Text />
    </Page>
  );
}
