import type { ReactNode } from 'react';
import { followTheGradient } from '@/components/figures/learned-maps/definitions';
import { landingPlaces } from '@/components/figures/matrix-as-rule/definitions';
import {
  CompositionPicture,
  DescentPicture,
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
} from '@/components/figures/pictures/pictures';
import { range } from '@/lib/linalg/matrix';
import recording from '@/lib/model/recorded/files/inside-gpt2.json';
import { answerIn } from '@/lib/model/recorded/recording';
import { tourSubject } from '@/lib/model/recorded/subjects';
import { stepped } from '@/lib/training/descent';
import { fitOf } from '@/lib/training/oneMap';
import type { ChapterSlug } from './chapters';

/** The steps are taken as the site is built, and the page gets only their results. */
function Descent(): ReactNode {
  const { x, w, target, rate } = followTheGradient.store.initial;
  const maps = [w];
  for (const step of range(3)) maps.push(stepped(maps[step], fitOf(x, maps[step], target).gradient, rate));
  return <DescentPicture {...{ x, maps, target }} />;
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
  'learned-maps': <Descent />,
  'todays-maps': <RotaryPicture />,
};
