import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page, PageTitle } from '@/components/site/Page';
import { StudentsWorksheet } from '@/components/teach/Worksheet';

const description = 'Questions on queries, keys and values, for pencil and paper. Your teacher has the key.';

export const metadata: Metadata = { title: 'Worksheet', description };

export default function WorksheetPage(): ReactNode {
  return (
    <Page section="exercises">
      <div className="screen-only">
        <PageTitle title="Worksheet">{description}</PageTitle>
      </div>
      <StudentsWorksheet />
    </Page>
  );
}
