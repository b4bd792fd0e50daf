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
        How does a language model choose its next word? By the end, you will have changed a real one’s mind.
      </PageTitle>
      <Tour steps={TOUR} end="#where-next" />
      <h2 id="where-next">Where next</h2>
      <p>
        With its query turned, the head found no names, and GPT-2 fell back on its second guess. Three maps
        decide whom a word reads and what it carries back, and one more turns the result into a word. A large
        model does that with many heads, layer upon layer, and a further step for each word between the
        layers.
      </p>
      <ul>
        <li>
          <SiteLink href="/gpt2/">Open the GPT-2 lab</SiteLink>, and turn any head on a sentence of your own.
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
