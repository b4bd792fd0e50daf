import {
  alertOn,
  button,
  downloadedJson,
  gpt2Worker,
  openLab,
  openPanel,
  output,
  sentence,
  settled,
  test,
} from '../gpt2/lab';
import { FAULTS, HEADER, TENSORS, headerOf, writeCheckpoint } from '../gpt2/mockHub';
import { expect } from './test';

const load = (page) => page.getByRole('button', { name: /^Load / });

test('a rare token runs rounded, gets its exact row from the hub once allowed, and is then cached until cleared', async ({
  page,
  hub,
}) => {
  await openLab(page, ['The elephant']);
  expect((await downloadedJson(page)).precision).toBe('light');
  await expect(page.getByText('The embedding of “elephant” is rounded')).toBeVisible();
  await expect(alertOn(page)).toHaveCount(0);
  await expect(load(page)).toHaveText(/^Load 50 kB from 127\.0\.0\.1/);
  expect(hub.requests).toEqual([]);
  await load(page).click();
  await expect(page.getByText('exact: float32')).toBeVisible();
  const { tokenIds, q, precision } = await downloadedJson(page);
  expect([tokenIds, precision]).toEqual([[[464, 20950]], 'exact']);
  await expect(page.getByText('the starter set and the Hugging Face hub')).toBeVisible();
  expect(hub.requests.filter((request) => !request.startsWith('GET bytes='))).toEqual([]);

  hub.requests.length = 0;
  await page.reload();
  expect((await downloadedJson(page)).q).toEqual(q);
  expect(hub.requests).toEqual([]);
  await openPanel(page, /^Weights$/);
  await expect(output(page, 'Cached weights')).toHaveText('7.4 MB is cached.');
  await button(page, 'Clear cached weights').click();
  await expect(output(page, 'Cached weights')).toHaveText('Nothing is cached.');
  await page.reload();
  await expect(load(page)).toBeVisible();
});

test('every fault of the hub is named, keeps the text, and can be tried again @sweep', async ({
  page,
  hub,
}) => {
  await openLab(page, ['The elephant']);
  let next = load(page);
  for (const { answer, says } of Object.values(FAULTS)) {
    hub.answer = answer;
    await next.click();
    await expect(alertOn(page)).toContainText(says, { timeout: 40_000 });
    await expect(alertOn(page)).toContainText('“elephant”');
    await settled(page);
    next = button(page, 'Try again');
  }
  hub.answer = undefined;
  await next.click();
  await expect(page.getByText('exact: float32')).toBeVisible();
  await expect(sentence(page)).toHaveValue('The elephant');
});

test('a slow old result never replaces a newer one, and a large download asks and can be cancelled', async ({
  page,
  hub,
}) => {
  await openLab(page, ['The volcano']);
  const held = new Promise((resolve) => {
    hub.answer = (response, bytes) => resolve(() => response.writeHead(206).end(bytes));
  });
  await load(page).click();
  const release = await held;
  await sentence(page).fill('The cat sat');
  await settled(page);
  release();
  expect((await downloadedJson(page)).tokenIds).toEqual([[464, 3797, 3332]]);
  await expect(output(page, 'Shape of Q')).toHaveText('[1, 3, 768]');

  hub.answer = FAULTS.stalled.answer;
  await page.getByRole('combobox', { name: 'Layer' }).selectOption('1');
  await expect(load(page)).toHaveText([
    /^Load and keep 7\.\d MB: the light/,
    /^Load and keep 28\.4 MB: the exact/,
  ]);
  await expect(alertOn(page)).toHaveCount(0);
  await load(page).last().click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('The download was cancelled.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Layer' }).selectOption('0');
  await settled(page);
});

test('after a 429, typing asks nothing more of the hub', async ({ page, hub }) => {
  hub.answer = (response) => response.writeHead(429, { 'Retry-After': 300 }).end();
  await openLab(page, ['The elephant'], '&layer=1');
  await load(page).last().click();
  await expect(alertOn(page)).toContainText(/429.*5 minutes.*for “elephant”\./);
  hub.requests.length = 0;
  await sentence(page).press('End');
  await sentence(page).pressSequentially(' sat on a volcano');
  await expect(alertOn(page)).toContainText('for “elephant” and “volcano”.');
  expect(hub.requests).toEqual([]);
});

test('storage that never answers is passed over', async ({ page, context }) => {
  await openLab(page, ['The cat']);
  await settled(page);
  // An open transaction that never ends holds up every other.
  const other = await context.newPage();
  await other.goto('/learn/');
  await other.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('qkv-atlas-weights-v1').onsuccess = ({ target }) => {
          const store = target.result.transaction('pieces', 'readwrite').objectStore('pieces');
          const hold = () => resolve(void (store.count().onsuccess = hold));
          hold();
        };
      }),
  );
  const fetched = context.waitForEvent('request', (request) => request.url().includes('c_attn.weight'));
  await page.reload();
  await fetched;
  expect((await downloadedJson(page)).tokenIds).toEqual([[464, 3797]]);
  await expect(alertOn(page)).toHaveCount(0);
});

test('a worker script that is gone asks for a reload, unless the whole site is', async ({
  page,
  context,
  baseURL,
}) => {
  await context.route('**/turbopack-worker-*', (route) => route.fulfill({ status: 404 }));
  await openLab(page, ['The cat']);
  await expect(alertOn(page)).toContainText(/updated.*Reload the page/);
  await context.route(`${baseURL}/`, (route) => route.abort());
  await button(page, 'Try again').click();
  await expect(alertOn(page)).toContainText('You may be offline');
  await context.unroute('**/turbopack-worker-*');
  await button(page, 'Reload the page').click();
  expect((await downloadedJson(page)).texts).toEqual(['The cat']);
});

test('a file on disk stands in for every source, and a bad one changes nothing', async ({
  page,
  hub,
}, info) => {
  const [short, six] = [info.outputPath('short.safetensors'), info.outputPath('six.safetensors')];
  writeCheckpoint(short, HEADER, 100e6);
  const kept = Object.entries(TENSORS).filter(([name]) => !/^(h\.([6-9]|1\d)\.|__)/.test(name));
  writeCheckpoint(
    six,
    headerOf(Object.fromEntries(kept.map(([name, entry]) => [`transformer.${name}`, entry])), 1),
  );

  await openLab(page, ['a b']);
  const { q } = await downloadedJson(page);
  await openPanel(page, /^Weights$/);
  const picker = page.getByLabel('Choose a model.safetensors');
  await picker.setInputFiles(short);
  await expect(alertOn(page)).toContainText('short.safetensors is cut short');
  await settled(page);

  await picker.setInputFiles(six);
  await expect(page.getByText('Computed here by six.safetensors, with weights from your file')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Layer' }).getByRole('option')).toHaveCount(6);
  expect(await downloadedJson(page)).toMatchObject({ model: 'six.safetensors', q });
  await button(page, 'Stop using six.safetensors').click();
  await expect(page.getByText('Computed here by openai-community/gpt2')).toBeVisible();

  await page.getByRole('textbox', { name: 'Hub address' }).fill('not an address');
  await button(page, 'Use it').click();
  await expect(alertOn(page)).toContainText('not a web address');
  await expect(page.getByText('In use.')).toBeHidden();
  await page.getByRole('textbox', { name: 'Hub address' }).fill(`${new URL(page.url()).origin}/mirror`);
  await button(page, 'Use it').click();
  await expect(page.getByText('In use.')).toBeVisible();
  expect(hub.requests).toEqual([]);
});

test('a full cache is reported beside a result that still arrives', async ({ page, context, baseURL }) => {
  const devTools = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1e6 });
  await openLab(page, ['The cat']);
  await settled(page);
  await expect(alertOn(page)).toContainText('storage is full');
  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Try again').click();
  await expect(alertOn(page)).toHaveCount(0);
});

test('a backend that will not load, a worker that crashes and one that falls silent can all be restarted @sweep', async ({
  page,
  context,
}) => {
  await context.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  await openLab(page, ['The cat']);
  await expect(alertOn(page)).toContainText('WebAssembly');
  await context.unroute('**/*.wasm');
  await button(page, 'Try again').click();
  await settled(page);

  const deaths = {
    crashed: () => addEventListener('message', () => reportError(new Error('Out of memory'))),
    'stopped answering': () => addEventListener('message', () => close()),
  };
  for (const [says, die] of Object.entries(deaths)) {
    await expect(output(page, 'Chosen entry')).toBeVisible();
    await gpt2Worker(page).evaluate(die);
    await sentence(page).fill(`The cat ${says.length} sat`);
    await expect(alertOn(page)).toContainText(says, { timeout: 40_000 });
    await button(page, 'Try again').click();
    await settled(page);
    await expect(sentence(page)).toHaveValue(`The cat ${says.length} sat`);
  }
});
