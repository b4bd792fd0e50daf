// The model in the plane learns from the cross-entropy of the next word, averaged over all its sentences.
import { ROLES, type Role } from '@/lib/attention/head';
import { MAPS, type Maps, type Run, SENTENCES, SOUNDS, runModel } from '@/lib/attention/planeModel';
import { add, range, scale, sum } from '@/lib/linalg/matrix';
import { seededRandom } from '@/lib/site/random';
import { type Evaluation, type Trainer, mapEach, trainer } from './descent';
import { backward } from './planeBackward';

/** The maps that start as noise and are learned. The others keep their values. */
export type Scrambled = Role | 'all';

export const STEPS = 300;
/** The standard deviation of a scrambled entry. */
const NOISE = 0.3;

export function rolesOf(scrambled: Scrambled): readonly Role[] {
  return scrambled === 'all' ? ROLES : [scrambled];
}

export function scrambledMaps(scrambled: Scrambled, seed: number): Maps {
  const random = seededRandom(seed);
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  const noise = mapEach(MAPS, () => range(2).map(() => range(2).map(() => NOISE * normal())));
  return scrambled === 'all' ? noise : { ...MAPS, [`w${scrambled}`]: noise[`w${scrambled}`] };
}

export function evaluate(maps: Maps): Evaluation<Maps> {
  const passes = SENTENCES.map((sentence) => backward(runModel(sentence, maps)));
  return {
    loss: sum(passes.map(({ loss }) => loss)) / passes.length,
    gradients: mapEach(maps, (map, name) =>
      map.map((_, row) => scale(passes.map((pass) => pass.maps[name][row]).reduce(add), 1 / passes.length)),
    ),
  };
}

/** One map learns with steps that are small enough to watch. With such steps, three maps nearly always get stuck. */
export function rateOf(scrambled: Scrambled): number {
  return scrambled === 'all' ? 0.3 : 0.003;
}

export function trainerOf(scrambled: Scrambled, rate: number = rateOf(scrambled)): Trainer<Maps> {
  return trainer(
    evaluate,
    rate,
    rolesOf(scrambled).map((role) => `w${role}` as const),
  );
}

export function isRight({ ending, sentence }: Run): boolean {
  return ending === SOUNDS[sentence.animal];
}
