// What follows from the bench's chain of maps.
import { mapRow } from '@/lib/attention/rows';
import { type Vector, relu } from '@/lib/linalg/matrix';
import { gridValues } from '@/lib/numbers/entry';
import { ratio } from '@/lib/numbers/exact';
import { chainMisfits } from './misfits';
import { LETTERS, type Scene, inByOut, ordered, writesFractions } from './scene';
import { type WorkedMatrix, entered, times } from './worked';

/** Sends any vector through the chain. */
export function chainMap(scene: Scene): (vector: Vector) => Vector {
  const steps = scene.chain.map((step) => ({ ...step, map: gridValues(inByOut(scene, step.letter)) }));
  return (start) =>
    steps.reduce((vector, step) => {
      const mapped = mapRow(vector, step.map);
      return step.relu ? relu(mapped) : mapped;
    }, start);
}

/** Every vector is a single row, and every map is in×out. */
export interface WorkedChain {
  start: WorkedMatrix;
  maps: WorkedMatrix[];
  /** The vector after each map, and after the ReLU that follows it, if any. */
  stops: WorkedMatrix[];
  /** All the maps as one. No matrix can stand for a ReLU, so this leaves them out. */
  product: WorkedMatrix;
  direct: WorkedMatrix;
}

function afterRelu({ values, exact, fractions }: WorkedMatrix): WorkedMatrix {
  return {
    values: values.map(relu),
    exact(row, column) {
      const value = exact(row, column);
      return value && value.s < 0 ? ratio(0) : value;
    },
    fractions,
  };
}

/** Nothing while the sizes do not fit. */
export function workOutChain(scene: Scene): WorkedChain | undefined {
  if (chainMisfits(scene).length > 0) return undefined;
  const fractions = writesFractions(scene, ['start', ...LETTERS]);
  const start = entered(scene.start, fractions);
  const maps = scene.chain.map(({ letter }) => entered(inByOut(scene, letter), fractions));
  const stops: WorkedMatrix[] = [];
  for (const [index, map] of maps.entries()) {
    const mapped = times(stops.at(-1) ?? start, map);
    stops.push(scene.chain[index].relu ? afterRelu(mapped) : mapped);
  }
  const product = maps.reduce(times);
  return { start, maps, stops, product, direct: times(start, product) };
}

function after(scene: Scene, earlier: string, map: string, gap: string): string {
  return ordered(scene, earlier, map).filter(Boolean).join(gap);
}

/** The first `count` steps as the convention writes them: `B ReLU(A x)`. */
export function routeName(scene: Scene, count: number): string {
  return scene.chain.slice(0, count).reduce((route, { letter, relu }) => {
    const mapped = after(scene, route, letter.toUpperCase(), ' ');
    return relu ? `ReLU(${mapped})` : mapped;
  }, 'x');
}

/** `BA` for columns, and `AB` for rows. */
export function productName(scene: Scene): string {
  return scene.chain.reduce((name, { letter }) => after(scene, name, letter.toUpperCase(), ''), '');
}
