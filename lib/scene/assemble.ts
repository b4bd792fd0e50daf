// Builds a whole scene from the parts that a link or a file gave.
import { ROLES } from '@/lib/attention/head';
import { type EntryMatrix, columnCount } from '@/lib/numbers/entry';
import { fitted, outputsOf, withChain, withConvention, withGiven, withModelWidth } from './edits';
import { DEFAULT_SCENE, LETTERS, type MatrixKey, type Scene, type Step, inByOut, namesFor } from './scene';

export interface SceneParts extends Partial<Pick<Scene, 'view' | 'conv' | 'scaled' | 'mask' | 'heads'>> {
  grids: Partial<Record<MatrixKey, EntryMatrix>>;
  names?: readonly string[];
  memoryNames?: readonly string[];
  /** Letters in order, with `relu` between any two. */
  chain?: readonly string[];
}

export function chainWords(chain: readonly Step[]): string[] {
  return chain.flatMap(({ letter, relu }) => (relu ? [letter, 'relu'] : [letter]));
}

function withSteps(scene: Scene, parts: SceneParts, problems: string[]): Scene {
  const given = LETTERS.filter((letter) => parts.grids[letter]);
  const fallback = given.length > 0 ? given.map((letter) => ({ letter, relu: false })) : DEFAULT_SCENE.chain;
  const steps: Step[] = [];
  parts.chain?.forEach((word, index, words) => {
    const letter = LETTERS.find((known) => known === word);
    const last = steps.at(-1);
    if (letter && scene[letter] && !steps.some((step) => step.letter === letter)) {
      steps.push({ letter, relu: false });
    } else if (word === 'relu' && last && index < words.length - 1) {
      steps[steps.length - 1] = { ...last, relu: true };
    } else {
      problems.push(
        `chain: step ${index + 1} was left out. A chain names each of its maps once, with relu between any two.`,
      );
    }
  });
  return withChain(scene, steps.length > 0 ? steps : fallback);
}

/** A missing part takes its default. A default matrix is cropped or padded to suit those that were given. */
export function assemble(parts: SceneParts): { scene: Scene; problems: string[] } {
  const { grids, view = 'head', conv = 'col', scaled = true, mask = 'none', heads = 1 } = parts;
  const defaults = withConvention(DEFAULT_SCENE, conv);
  const raw: Scene = { ...defaults, ...grids, view, scaled, mask, heads };

  const sized = ROLES.find((role) => grids[`w${role}`] && (role === 'q' || !grids.memory));
  const x = grids.x ?? (sized ? withModelWidth(defaults, inByOut(raw, `w${sized}`).length) : defaults).x;
  const dk = outputsOf(raw, grids.wq ? 'wq' : 'wk');
  const { wq, wk, wv } = fitted({ ...raw, x, q: undefined, k: undefined, v: undefined }, dk);

  const names = {
    x: namesFor(x, parts.names ?? (grids.x ? [] : defaults.names.x)),
    memory: namesFor(grids.memory, parts.memoryNames ?? []),
  };
  const problems: string[] = [];
  const chained = withSteps({ ...raw, x, wq, wk, wv, ...grids, names }, parts, problems);
  const scene = ROLES.some((role) => grids[role]) ? withGiven(chained, true) : chained;
  const inputs = inByOut(scene, scene.chain[0].letter).length;
  if (grids.start || inputs === columnCount(scene.start)) return { scene, problems };
  return { scene: { ...scene, start: [withModelWidth(defaults, inputs).x[0]] }, problems };
}
