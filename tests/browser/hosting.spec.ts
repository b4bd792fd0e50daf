import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BLANK, SOLVED, notebookWith } from '@/content/notebook/notebook';
import { writeServiceWorker } from '@/scripts/build/offline';
import { filesOf, routesOf } from '@/scripts/build/site-files';
import { startHost } from '../host';
import { editTheExample, openAPlaygroundLink, runGpt2, solveAnExercise } from './flows';
import { scanned, showGpt2InTheLesson, walkTheLesson } from './lesson';
import { button, expect, open, pressTool, test as base } from './test';

/** Made by `npm run build:sub-path`. */
const SUB_PATH_SITE = '.cache/sub-path-site';
const ISOLATING = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const test = base.extend({
  start: async ({ page }, use) => {
    const hosts = [];
    await use(async (...settings) => hosts[hosts.push(await startHost(...settings)) - 1]);
    await page.close();
    hosts.forEach((host) => host.stop());
  },
});
test.use({ serviceWorkers: 'allow' });
test.slow();

async function doEverything(page, site) {
  for (const flow of [editTheExample, solveAnExercise, openAPlaygroundLink, runGpt2]) await flow(page, site);
}

function untilSaved(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    polling: 200,
  });
}

/** The browser's own cache must not be what makes a test pass. */
async function goOffline(page, host) {
  host.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('under a sub-path, on a host that ignores Range, online and then offline', async ({ page, start }) => {
  const host = await start(SUB_PATH_SITE, { ignoresRange: true });
  const site = `${host.origin}/course/qkv`;
  await doEverything(page, site);
  await button(page, 'Search').click();
  await page.getByRole('searchbox').fill('GQA');
  await page.getByRole('list', { name: 'Results' }).getByRole('link').first().click();
  await expect(page).toHaveURL(`${site}/learn/todays-maps/#shared-keys`);
  await untilSaved(page);
  await showGpt2InTheLesson(page, site);
  expect(host.requests.filter((path) => !path.startsWith('/course/qkv/'))).toEqual([]);

  await goOffline(page, host);
  await doEverything(page, site);
  await showGpt2InTheLesson(page, site);
  await button(page, 'QR code').click();
  expect(await scanned(page)).toBe(`${site}/lesson/#turn-a-head`);
});

test('the PyTorch notebook and its solution download under a sub-path', async ({ page, start }) => {
  await open(page, `${(await start(SUB_PATH_SITE)).origin}/course/qkv/learn/inside-gpt2/`);
  for (const [name, file, filling] of [
    ['download the notebook', 'build-the-projection.ipynb', BLANK],
    ['a solved copy', 'build-the-projection-solution.ipynb', SOLVED],
  ]) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name }).click(),
    ]);
    expect(download.suggestedFilename()).toBe(file);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(notebookWith(filling));
  }
});

test('with COOP and COEP headers @sweep', async ({ page, start }) => {
  await doEverything(page, (await start('out', { headers: ISOLATING })).origin);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
});

test('over plain http on a classroom network', async ({ page, start }) => {
  const site = (await start('out')).origin.replace('127.0.0.1', 'classroom.test');
  await doEverything(page, site);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await editTheExample(page, site);
  await pressTool(page, 'Share');
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.keyboard.press('Escape');
  // A cell takes only numbers from a paste.
  await open(page, `${site}/teach/`);
  const field = page.getByRole('textbox', { name: 'Seed' });
  await field.clear();
  await field.press('ControlOrMeta+v');
  await expect(field).toHaveValue(`${site}/#v=1&figure=three-maps&x=3,2`);
});

test('one visit saves every page for offline use, and fetches nothing of GPT-2 @sweep', async ({
  page,
  start,
}) => {
  const host = await start('out');
  await open(page, host.origin);
  await untilSaved(page);

  // TensorFlow.js is known by one of its flags, and the tokenizer by one of its tokens.
  const engine = filesOf('out').filter((file) => /^weights\/|\.wasm$/.test(file));
  for (const mark of ['CHECK_COMPUTATION_FOR_ERRORS', 'GoldMagikarp']) {
    const scripts = filesOf('out').filter(
      (file) => file.endsWith('.js') && readFileSync(join('out', file), 'utf8').includes(mark),
    );
    expect(scripts).not.toEqual([]);
    engine.push(...scripts);
  }
  expect(host.requests.filter((path) => engine.includes(path.slice(1)))).toEqual([]);

  await goOffline(page, host);
  const failed = [];
  page.on(
    'requestfailed',
    (request) =>
      /\/_next\/.*\.(js|css|woff2)$/.test(request.url()) &&
      !/ABORTED/.test(request.failure().errorText) &&
      failed.push(request.url()),
  );
  const pages = routesOf('out').filter((route) => !/^\/(embed|gpt2)\//.test(route));
  for (const route of pages) {
    await open(page, host.origin + route);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  for (const flow of [editTheExample, solveAnExercise, openAPlaygroundLink]) await flow(page, host.origin);
  await open(page, `${host.origin}/embed/assignment/#v=1&x=1,2&ask=q&set=undo-a-map`);
  await expect(button(page, 'Check')).toHaveCount(2);
  await open(page, `${host.origin}/lesson/`);
  await walkTheLesson(page, { to: 'one-head' });
  expect(failed).toEqual([]);
});

test('a new deployment replaces the old one, and progress is kept @sweep', async ({
  page,
  start,
}, testInfo) => {
  const host = await start('out');
  await solveAnExercise(page, host.origin);
  await untilSaved(page);

  const next = testInfo.outputPath('next-site');
  cpSync('out', next, { recursive: true, filter: (path) => !/out[/\\](weights|embed)$/.test(path) });
  const contents = join(next, 'learn/index.html');
  writeFileSync(
    contents,
    readFileSync(contents, 'utf8').replaceAll('From one matrix to GPT-2', 'Second edition'),
  );
  await writeServiceWorker(next);
  host.deploy(next);

  await open(page, `${host.origin}/learn/`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second edition');
  const savedEditions = () =>
    page.evaluate(async () => {
      const cache = await caches.open('qkv-atlas-pages:/');
      const copies = await cache.matchAll('/learn/', { ignoreSearch: true, ignoreVary: true });
      return Promise.all(copies.map(async (copy) => (await copy.text()).includes('Second edition')));
    });
  await expect.poll(savedEditions).toEqual([true]);

  await goOffline(page, host);
  await open(page, `${host.origin}/learn/`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second edition');
  await open(page, `${host.origin}/exercises/`);
  await expect(page.locator('#compose-two-maps')).toContainText('Solved');
});
