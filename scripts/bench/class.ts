// How long /teach/ takes from a choice of files to a class's results, for a class and for one ten times its size.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { median } from 'd3-array';
import { type Answers, type Assignment, LATEST_DRAW, PLAIN_ASSIGNMENT } from '@/lib/assignment/assignment';
import { writeHandIn } from '@/lib/assignment/handIn';
import { writeAssignment } from '@/lib/assignment/link';
import { questionsOf } from '@/lib/assignment/questions';
import { answerFromMatrix } from '@/lib/exercises/kinds/numbers';
import { range } from '@/lib/linalg/matrix';
import { readPlain } from '@/lib/numbers/read';
import type { Measurement } from './measure';

const [SMALL, LARGE] = [120, 1200];
const RUNS = 5;
const ASSIGNMENT: Assignment = {
  ...PLAIN_ASSIGNMENT,
  varies: LATEST_DRAW,
  practice: [{ kind: 'softmax', level: 2, seed: 1, count: 4 }],
};

/** Every third answer makes one of the usual mistakes. */
function answersOf(name: string, index: number): Answers {
  const questions = questionsOf(ASSIGNMENT, name, {}, readPlain).filter((each) => each.kind === 'numbers');
  return Object.fromEntries(
    questions.map(({ id, answer, mistakes }, at) => [
      id,
      answerFromMatrix((index + at) % 3 === 0 ? mistakes[0].answer : answer),
    ]),
  );
}

async function timeToResults(browser: Browser, siteUrl: string, files: readonly string[]): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${siteUrl}/teach/`, { waitUntil: 'networkidle' });
  await page.evaluate("addEventListener('change', () => performance.mark('chosen'), true)");
  await page.getByLabel('Hand-ins', { exact: true }).setInputFiles([...files]);
  const elapsed = await page.waitForFunction(
    `document.querySelectorAll('[aria-label="By student"] tbody tr').length === ${files.length} &&
      document.body.offsetHeight && performance.measure('graded', 'chosen').duration`,
  );
  const milliseconds = Number(await elapsed.jsonValue());
  await page.close();
  return milliseconds;
}

export async function benchClass(browser: Browser, siteUrl: string): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'hand-ins-'));
  const files = range(LARGE).map((index) => {
    const [name, path] = [`Student ${index}`, join(folder, `${index}.json`)];
    const [made, assignment] = [new Date().toISOString(), writeAssignment(ASSIGNMENT)];
    writeFileSync(path, writeHandIn({ name, made, assignment, answers: answersOf(name, index) }));
    return path;
  });
  const times: Record<number, number[]> = { [SMALL]: [], [LARGE]: [] };
  for (const count of range(RUNS).flatMap(() => [SMALL, LARGE]))
    times[count].push(await timeToResults(browser, siteUrl, files.slice(0, count)));
  rmSync(folder, { recursive: true });

  const [small, large] = [SMALL, LARGE].map((count) => median(times[count]) ?? NaN);
  return [
    {
      what: `Grading ${LARGE} hand-ins against ${SMALL}`,
      target: 'at most 10×',
      measured: `${(large / small).toFixed(1)}× (${large.toFixed(0)} and ${small.toFixed(0)} ms)`,
      holds: large <= 10 * small,
    },
  ];
}
