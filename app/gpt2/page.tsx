import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Lab } from '@/components/lab/Lab';
import { LabTitle } from '@/components/lab/LabTitle';
import { Page, PageTitle } from '@/components/site/Page';

const description =
  'See which of GPT-2’s heads vote for the next word of your sentence. Drag a real query, or teach the model a word.';

// `LabTitle` writes the title, since it depends on the chosen model.
export const metadata: Metadata = { title: { absolute: '' }, description };

export default function Gpt2Page(): ReactNode {
  return (
    <Page section="gpt2">
      <PageTitle title={<LabTitle />} width="full" />
      <Lab />
    </Page>
  );
}
