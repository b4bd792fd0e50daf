import { describe, expect, test } from 'vitest';
import { ROLES } from '@/lib/attention/head';
import { MAPS, SENTENCES, mostRead, runModel, shareOf } from '@/lib/attention/planeModel';
import { identity, range } from '@/lib/linalg/matrix';
import { mapEach } from './descent';
import { STEPS, isRight, scrambledMaps, trainerOf } from './nextWordTask';

const runsAt = (history) => SENTENCES.map((sentence) => runModel(sentence, history.at(-1).maps));
const hasLearned = (history) =>
  runsAt(history).every((run) => isRight(run) && mostRead(run) === run.sentence.animal);
const seeds = (count) => range(count).map((seed) => seed + 1);

describe.each(ROLES)('with only the map of %s scrambled', (role) => {
  test('a rate of 0.1 learns it from the identity and from noise', () => {
    const starts = [
      { ...MAPS, [`w${role}`]: identity(2) },
      ...seeds(6).map((seed) => scrambledMaps(role, seed)),
    ];
    for (const start of starts) expect(hasLearned(trainerOf(role, 0.1)(start, 300))).toBe(true);
  });

  test('the figure’s rate lowers the loss at every step, and leaves the other maps alone', () => {
    for (const seed of seeds(5)) {
      const history = trainerOf(role)(scrambledMaps(role, seed), STEPS);
      expect(history.slice(1).every(({ loss }, step) => loss < history[step].loss)).toBe(true);
      expect([hasLearned(history.slice(0, 1)), hasLearned(history)]).toEqual([false, true]);
      expect({ ...history[STEPS].maps, [`w${role}`]: 0 }).toEqual({ ...MAPS, [`w${role}`]: 0 });
    }
  });
});

describe('with all three scrambled', () => {
  const train = trainerOf('all');

  test('about seven starts in ten learn the task', { timeout: 30_000 }, () => {
    const learned = seeds(40).filter((seed) => hasLearned(train(scrambledMaps('all', seed), STEPS)));
    expect(learned.length).toBeGreaterThanOrEqual(24);
    expect(learned.length).toBeLessThanOrEqual(32);
  });

  test('with smaller steps, most starts get stuck', () => {
    const learned = seeds(10).filter((seed) =>
      hasLearned(trainerOf('all', 0.1)(scrambledMaps('all', seed), STEPS)),
    );
    expect(learned.length).toBeLessThan(3);
  });

  // Browsers round Math.exp differently, and large steps magnify that.
  test.each([0, 1e-14, -1e-13])(
    'the seeds that the chapter names end as it says, when moved by %d',
    (nudge) => {
      const [good, equal, saturated] = [3, 12, 38].map((seed) =>
        train(
          mapEach(scrambledMaps('all', seed), (map) => map.map((row) => row.map((entry) => entry + nudge))),
          STEPS,
        ),
      );
      expect([good, equal, saturated].map(hasLearned)).toEqual([true, false, false]);
      for (const { weights } of runsAt(equal)) expect(Math.max(...weights)).toBeLessThan(0.2);
      for (const run of runsAt(saturated))
        expect([mostRead(run) === run.sentence.animal, shareOf(run, mostRead(run)) > 0.99]).toEqual([
          false,
          true,
        ]);
    },
  );

  test('a run goes on from maps that were set by hand, and keeps its earlier steps', () => {
    const start = scrambledMaps('all', 12);
    const history = train(start, 60, [{ step: 50, maps: MAPS }]);
    expect(history.slice(0, 50)).toEqual(train(start, 49));
    expect(history.slice(50)).toEqual(trainerOf('all')(MAPS, 10));
  });
});
