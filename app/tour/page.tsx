import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Tour } from '@/components/article/Tour';
import { Page, PageTitle } from '@/components/site/Page';
import { SiteLink } from '@/components/ui/SiteLink';
import { TOUR } from '@/content/tour';

const title = 'The ten-minute tour';

export const metadata: Metadata = {
  title,
  description:
    'Ten figures to drag, from one small matrix to changing the word that GPT-2 says next. No background needed.',
};

export default function TourPage(): ReactNode {
  return (
    <Page section="learn">
      <PageTitle title={title}>
        How does a language model choose its next word? By the end, you will make a real model choose another
        word.
      </PageTitle>
      <Tour steps={TOUR} end="#where-next" />
      <h2 id="where-next">Where next</h2>
      <p>
        With its query rotated, the head no longer attended to the names, so GPT-2 predicted its second
        choice. Three maps decide which words a word attends to, and what it receives from them. One more map
        converts the result into a prediction. A large model does this with many heads in many layers, and
        each layer also has a step, the MLP, that works on each word separately.
      </p>
      <ul>
        <li>
          <SiteLink href="/gpt2/">Open the GPT-2 lab</SiteLink>, and change any head on a sentence of your
          own.
        </li>
        <li>
          <SiteLink href="/learn/">Take the course</SiteLink>, which builds each step slowly, with exercises.
        </li>
        <li>
          <SiteLink href="/learn/summary/">Print the one-page summary</SiteLink>.
        </li>
      </ul>
    </Page>
  );
}
