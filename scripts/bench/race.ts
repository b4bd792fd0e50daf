// GPT-2 from 16 new tokens to the next word, against onnxruntime-web: in the engine, and in the lab from a keystroke.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { mean, median } from 'd3-array';
import { range } from '@/lib/linalg/matrix';
import { namesOf } from '@/lib/model/recorded/subjects';
import { formatPercent } from '@/lib/numbers/format';
import { PYTHON } from '../python';
import { wholeModelPath } from '../weights/whole-model';
import { COPY, IS_IDLE, PATIENCE_MS, TOKENS, openLab, words } from './gpt2-lab';
import type { Measurement } from './measure';
import { fromHere, openRacePage } from './race-page';
import type { Lap, Racer } from './race.browser';

const [WARM_UPS, ROUNDS] = [5, 21];
/** Our least speed, as a multiple of onnxruntime-web's in float32. */
const TARGETS = { engine: 1.4, page: 1 };
/** The light model is not exact, so a close call may go the other way. Fewer agreements mean that a racer is broken. */
const LEAST_AGREEMENT = 0.8;

/** `siteUrl` serves the site with `COPY` as its copy of the model. */
export async function benchRace(browser: Browser, siteUrl: string): Promise<Measurement[]> {
  if (!existsSync(join(COPY, 'gpt2.int8.onnx')))
    execFileSync(PYTHON, [fromHere('export_onnx.py'), COPY, await wholeModelPath()], { stdio: 'inherit' });
  const page = await openRacePage(browser, siteUrl, 'race.browser.ts');
  const lab = await openLab(browser, siteUrl, {
    texts: [words(TOKENS)],
    layer: 0,
    head: 0,
    precision: 'light',
  });
  await lab.getByRole('tab', { name: 'Why this word' }).click();
  await lab.getByRole('button', { name: 'the light model' }).click();
  await lab.getByRole('button', { name: 'Layer 9, head 9' }).click();

  const laps: Record<Racer, Lap[]> = { ours: [], float32: [], int8: [] };
  const keystrokes: number[] = [];
  for (const round of range(WARM_UPS + ROUNDS)) {
    const text = words(TOKENS, round + 1);
    await lab.waitForFunction(IS_IDLE, undefined, { polling: 50, timeout: PATIENCE_MS });
    const racers = namesOf(laps);
    for (const racer of round % 2 ? racers : racers.reverse())
      laps[racer].push(await page.evaluate<Lap>(`lap('${racer}', '${text}')`));
    await lab.locator('textarea').fill(text);
    keystrokes.push(
      Number(await (await lab.waitForFunction('watched.toWord', undefined, { polling: 50 })).jsonValue()),
    );
  }
  await Promise.all([page.close(), lab.close()]);

  const middle = (times: number[]): number => median(times.slice(WARM_UPS)) ?? NaN;
  const [ours, float32, int8] = namesOf(laps).map((racer) =>
    middle(laps[racer].map(({ milliseconds }) => milliseconds)),
  );
  const agreement = mean(laps.ours, ({ word }, round) => Number(word === laps.float32[round].word)) ?? 0;
  const against = (time: number, theirs: number): string =>
    `${time.toFixed(0)} ms against ${theirs.toFixed(0)} ms: ${(theirs / time).toFixed(2)}×`;
  return [
    {
      what: `The light model, ${TOKENS} new tokens to the next word`,
      target: `${TARGETS.engine}× onnxruntime-web in float32`,
      measured: `${against(ours, float32)}; the same word in ${formatPercent(agreement)}`,
      holds: float32 / ours >= TARGETS.engine && agreement >= LEAST_AGREEMENT,
    },
    { what: 'The same, against its own 8 bits', measured: against(ours, int8) },
    {
      what: 'The same in the lab, from the keystroke to the word on screen',
      target: `${TARGETS.page}× onnxruntime-web in float32`,
      measured: against(middle(keystrokes), float32),
      holds: float32 / middle(keystrokes) >= TARGETS.page,
    },
  ];
}
