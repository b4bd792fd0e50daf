// A server component, so the recording travels with the page's HTML and not as script.
import type { ReactNode } from 'react';
import recording from '@/lib/model/recorded/files/many-heads.json';
import { answerIn } from '@/lib/model/recorded/recording';
import { WHOLE_MODEL } from '@/lib/model/recorded/subjects';
import { WholeModelFigure } from './WholeModelFigure';

export function WholeModel(): ReactNode {
  const { tokens, vectors, candidates } = answerIn(recording, 'stages', WHOLE_MODEL);
  return <WholeModelFigure {...{ tokens, vectors, candidates }} temperatures={WHOLE_MODEL.temperatures} />;
}
