import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page } from '@/components/site/Page';
import { AssignmentWithExercises } from '@/content/exercises/withExercises';

export const metadata: Metadata = {
  title: 'Assignment',
  description:
    'Questions on attention from your teacher: check each step, then hand in one file. No account is needed.',
};

export default function AssignmentPage(): ReactNode {
  return (
    <Page section="exercises">
      <AssignmentWithExercises />
    </Page>
  );
}
