import type { ReactNode } from 'react';
import { training } from '@/components/figures/learned-maps/definitions';
import { landingPlaces } from '@/components/figures/matrix-as-rule/definitions';
import {
  CompositionPicture,
  InductionPicture,
  ManyTokensPicture,
  MaskPicture,
  PatternPicture,
  QueryPicture,
  RegionsPicture,
  ResidualPicture,
  RotaryPicture,
  RulePicture,
  ThreeMapsPicture,
  TrainingPicture,
} from '@/components/figures/pictures/pictures';
import { type Matrix, range } from '@/lib/linalg/matrix';
import recording from '@/lib/model/recorded/files/inside-gpt2.json';
import { answerIn } from '@/lib/model/recorded/recording';
import { tourSubject } from '@/lib/model/recorded/subjects';
import { ANIMALS, STEPS, lookUp, startingMaps, train } from '@/lib/training/lookupTask';
import type { ChapterSlug } from './chapters';

/** The training runs as the site is built, and the page gets only the places that it passes through. */
function Trained(): ReactNode {
  const history = train(startingMaps(training.store.initial.other), STEPS);
  const steps = range(Math.ceil(Math.sqrt(history.length))).map((root) => lookUp(history[root ** 2].maps));
  const trailsOf = (role: 'q' | 'k'): Matrix[] =>
    ANIMALS.map((_, word) => steps.map((step) => step[role][word]));
  return <TrainingPicture q={trailsOf('q')} k={trailsOf('k')} />;
}

/** For the contents, the summary and the previews of shared links. */
export const PICTURES: Record<ChapterSlug, ReactNode> = {
  'one-vector-three-maps': <ThreeMapsPicture />,
  'matrix-as-rule': <RulePicture matrix={landingPlaces.store.initial.w} />,
  composition: <CompositionPicture />,
  'many-tokens': <ManyTokensPicture />,
  'queries-keys-values': <QueryPicture />,
  'who-reads-whom': <MaskPicture />,
  'many-heads': <ResidualPicture />,
  'inside-gpt2': <PatternPicture weights={answerIn(recording, 'pattern', tourSubject('5.5')).weights} />,
  'maps-to-words': <RegionsPicture />,
  'composing-heads': <InductionPicture />,
  'learned-maps': <Trained />,
  'todays-maps': <RotaryPicture />,
};
