import { ThreeMapsPicture } from '@/components/figures/pictures/pictures';
import type { TeachingJob } from '@/components/teach/Jobs';
import { AssignmentPicture, ClassPicture } from '@/components/teach/pictures';

export const JOBS: readonly TeachingJob[] = [
  {
    title: 'Present a lesson',
    summary: 'Fifty minutes of live figures, each with a question for the room.',
    picture: <ThreeMapsPicture />,
    action: 'Start the lesson',
    href: '/lesson/',
  },
  {
    title: 'Set homework',
    summary: 'Your matrices, each student’s own tokens, and one link to hand out.',
    picture: <AssignmentPicture />,
    action: 'Make an assignment',
    href: '/playground/#set-it-as-homework',
  },
  {
    title: 'Read a class',
    summary: 'Drop the hand-ins, see the common mistakes, and fill your gradebook.',
    picture: <ClassPicture />,
    action: 'Grade hand-ins',
    href: '/teach/#read-the-class',
  },
];
