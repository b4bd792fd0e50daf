import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { BringIn } from '@/components/playground/BringIn';
import { Inspect } from '@/components/playground/Inspect';
import { Playground } from '@/components/playground/Playground';
import { TakeAway } from '@/components/playground/TakeAway';
import { MakeAssignment } from '@/components/playground/assign/MakeAssignment';
import { Page, PageTitle } from '@/components/site/Page';
import { CHAPTERS } from '@/content/chapters';
import { EXERCISES } from '@/content/exercises/all';
import { isMarked } from '@/lib/assignment/marks';

export const metadata: Metadata = {
  title: 'Playground',
  description:
    'Put your own numbers through an attention head or a chain of maps, see every step, and hand the result to a class as a link.',
};

const SETTABLE = CHAPTERS.map(({ slug, number, title }) => ({
  number,
  title,
  exercises: EXERCISES.filter(({ chapter }) => chapter === slug).map((exercise) => ({
    id: exercise.id,
    title: exercise.title,
    isMarked: isMarked(exercise),
  })),
}));

export default function PlaygroundPage(): ReactNode {
  return (
    <Page section="playground">
      <PageTitle title="Playground" width="full">
        Drag a handle, change a number, or paste your own matrix into any cell.
      </PageTitle>
      <Playground />
      <Inspect />

      <h2>Bring your own numbers</h2>
      <p>
        Paste into any cell, and the matrix takes the size of what comes. It reads a range from a spreadsheet,
        CSV, nested lists, what NumPy or PyTorch prints, MATLAB and LaTeX. Where there is a doubt, it asks
        first. Row labels become the tokens’ names. The page opens with rows, as in code that says{' '}
        <code>x @ W</code>. For the weight of an <code>nn.Linear</code>, choose “Columns, W x” first.
      </p>
      <p>
        A file is read in the same way: drop it on a matrix, or open it below. JSON that was downloaded here
        reopens the whole scene.
      </p>
      <BringIn />

      <h2 id="set-it-as-homework">Set it as homework</h2>
      <p>
        A link to the playground shows every answer. An assignment asks for them, says what went wrong, and
        ends in a file that the student hands in.
      </p>
      <MakeAssignment chapters={SETTABLE} />

      <h2>Take it away</h2>
      <p>
        The address bar always holds the whole scene, so the link is all that a class needs. You can also
        write one by hand, with <code>;</code> between rows and <code>,</code> between entries:{' '}
        <code>#v=1&amp;x=1,2;0,1&amp;wq=1/2,0;1,1</code>.
      </p>
      <TakeAway />
    </Page>
  );
}
