import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { toMatrix } from '@/lib/linalg/grid';
import { accepting, memoryCache, problemFrom, startSite, visit } from '@/tests/gpt2/library';
import { FAULTS, TENSORS, headerOf, startHub } from '@/tests/gpt2/mockHub';
import { largestError } from '@/tests/gpt2/reference';
import { impatient } from './cache';
import { GPT2_INVENTORY } from './gpt2/inventory';

const ELEPHANT = GPT2_INVENTORY.tokens[1309];
const AGREED = { hub: true, pieces: [] };
const run = (ask, text, layer = 0) => ask('run', { texts: [text], layer, head: 0 });

let site, hub;
beforeEach(async () => {
  [site, hub] = await Promise.all([startSite(), startHub()]);
});
afterEach(() => Promise.all([site.close(), hub.close()]));

/** Reads the piece that holds " elephant", with the hub allowed. */
async function readRare(library, job = {}) {
  library.consent = AGREED;
  const receive = vi.fn();
  await library.read([ELEPHANT], job, receive);
  return receive.mock.calls[0];
}

test('a word without its exact row runs rounded, with no question, and the hub hears nothing until it is allowed', async () => {
  const { ask, library } = visit(site, hub);
  const rounded = await run(ask, 'The elephant');
  const host = new URL(hub.url).host;
  expect(rounded).toMatchObject({
    precision: 'light',
    rounded: { tokens: [{ label: 'elephant' }], download: { bytes: 16 * 768 * 4, hub: { host } } },
  });
  expect(site.requests.filter((path) => path.startsWith('/tokens/'))).toEqual(['/tokens/light.wte-327.bin']);
  expect((await problemFrom(ask('exactRows', { texts: [], tokens: rounded.rounded.tokens }))).kind).toBe(
    'consent',
  );
  expect(hub.requests).toEqual([]);

  library.consent = AGREED;
  await ask('exactRows', { texts: [], tokens: rounded.rounded.tokens });
  const exact = await run(ask, 'The elephant');
  expect([exact.precision, exact.rounded, exact.origins.sort()]).toEqual([
    'exact',
    undefined,
    ['hub', 'starter'],
  ]);
  expect(hub.requests).toHaveLength(3);
  const [before, after] = [rounded, exact].map(({ sentences }) => toMatrix(sentences[0].q));
  expect(before[0]).toEqual(after[0]);
  expect(largestError(before[1], after[1])).toBeGreaterThan(1e-3);
  expect(largestError(before[1], after[1])).toBeLessThan(0.05);
});

test('the first and the last token of the table run, and offline so does a word that has run before', async () => {
  const first = visit(site, hub);
  const { sentences } = await run(first.ask, '! gazed pizza');
  expect(sentences[0].tokens.map(({ id }) => id)).toEqual([0, 50255, 14256]);
  await site.close();
  expect((await run(visit(site, hub, first.cache).ask, '! gazed pizza')).sentences).toEqual(sentences);
  expect(await problemFrom(run(visit(site, hub, first.cache).ask, '! pizza volcano'))).toMatchObject({
    message: expect.stringMatching(/Could not reach this site/),
    tokens: ['volcano'],
  });
});

test('a download over 20 MB is offered light first and then exact, with its size, even from a hub that is allowed', async () => {
  const { ask, library } = visit(site, hub);
  await run(ask, 'The cat');
  library.consent = AGREED;
  const { kind, offers } = await problemFrom(run(ask, 'The cat', 1));
  // One block's worth: 12 · 768² weights, and 13 · 768 of biases and layer norms. The light one is made from the same.
  const block = 4 * (12 * 768 ** 2 + 13 * 768);
  const twoLightPieces = 2 * 64 * (768 + 2 * 24 + 2 * 8);
  expect([kind, ...offers.map(({ precision, bytes }) => [precision, bytes])]).toEqual([
    'consent',
    ['light', block + twoLightPieces],
    ['exact', block],
  ]);
  expect(hub.requests).toEqual([]);
});

test('so is most of the starter set at once, and agreeing lets it through', async () => {
  const { library } = visit(site, hub);
  expect((await problemFrom(library.read(GPT2_INVENTORY.starter(), {}, () => {}))).kind).toBe('consent');
  const download = await library.quote(GPT2_INVENTORY.starter());
  expect(download.hub).toBeUndefined();
  library.consent = { hub: false, pieces: download.pieces };
  const onProgress = vi.fn();
  await library.read(GPT2_INVENTORY.starter(), { onProgress }, () => {});
  expect(onProgress).toHaveBeenLastCalledWith({
    phase: 'download',
    done: download.bytes,
    total: download.bytes,
  });
  expect(download.bytes).toBeLessThan(25e6);
});

test('a light matrix is made from float32 that is cached, with no download, and is then cached itself', async () => {
  const { ask, cache } = visit(site, hub);
  const exact = await run(ask, 'The cat');
  site.requests.length = 0;
  const light = await ask('run', { texts: ['The cat'], layer: 0, head: 0, precision: 'light' });
  expect(site.requests.filter((path) => path.includes('c_attn'))).toEqual([]);
  expect([light.precision, cache.pieces.has('light.h.0.attn.c_attn.weight')]).toEqual(['light', true]);
  expect(largestError(light.sentences[0].k.data, exact.sentences[0].k.data)).toBeLessThan(0.06);
});

test('a failure names only the words that did not arrive', async () => {
  hub.answer = FAULTS[404].answer;
  const request = { texts: ['The elephant sat on a volcano'], layer: 1, head: 0 };
  expect((await problemFrom(accepting(visit(site, hub), request))).tokens).toEqual(['elephant', 'volcano']);
});

test.each([
  [{ 'Retry-After': 120 }, 120, '2 minutes'],
  [{ RateLimit: '"resolvers";r=0;t=45' }, 45, '45 seconds'],
  [{}, 60, '60 seconds'],
])('after a 429 with %j, nothing more is asked until the wait is over', async (headers, seconds, inWords) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { library } = visit(site, hub);
  hub.answer = (response) => response.writeHead(429, headers).end();
  expect((await problemFrom(readRare(library))).message).toContain(`Try again in ${inWords}.`);
  hub.answer = undefined;
  hub.requests.length = 0;
  vi.setSystemTime(Date.now() + 1000 * (seconds - 1));
  expect((await problemFrom(readRare(library))).message).toMatch(/429.*in 1 second\./);
  expect(hub.requests).toEqual([]);
  vi.setSystemTime(Date.now() + 1000);
  expect((await readRare(library))[2]).toBe('hub');
});

test.each(['names', 'get', 'set'])('a cache whose `%s` never answers is passed over', async (method) => {
  const hung = vi.fn(() => new Promise(() => {}));
  const { library } = visit(
    site,
    hub,
    impatient({ ...memoryCache(), [method]: hung }, { first: 50, later: 50 }),
  );
  for (let time = 0; time < 2; time++) expect((await readRare(library))[2]).toBe('hub');
  expect(hung).toHaveBeenCalledOnce();
});

test('a second visit needs no network and no consent, and a spoilt cache entry is fetched again', async () => {
  const first = visit(site, hub);
  await readRare(first.library);
  const { sentences } = await run(first.ask, 'The elephant');
  site.requests.length = hub.requests.length = 0;
  expect((await run(visit(site, hub, first.cache).ask, 'The elephant')).sentences).toEqual(sentences);
  expect([...site.requests, ...hub.requests]).toEqual([]);

  first.cache.pieces.get('wpe-0').bytes[5] ^= 1;
  expect((await run(visit(site, hub, first.cache).ask, 'The elephant')).sentences).toEqual(sentences);
  expect(site.requests).toEqual(['/starter/wpe-0.bin']);
});

test.each(Object.keys(FAULTS))(
  '%s: names the cause, caches nothing, and works when tried again',
  async (name) => {
    const { library, cache } = visit(site, hub, memoryCache(), name === 'stalled' ? 3000 : undefined);
    hub.answer = FAULTS[name].answer;
    const problem = await problemFrom(readRare(library));
    expect(problem).toMatchObject({ kind: 'weights', message: expect.stringMatching(FAULTS[name].says) });
    expect(hub.requests.length).toBeLessThanOrEqual(2 + 3);
    expect(cache.pieces.size).toBe(0);
    hub.answer = undefined;
    expect((await readRare(library))[2]).toBe('hub');
  },
);

test('one stray 416 passes unseen', async () => {
  hub.answer = (response) => {
    hub.answer = undefined;
    FAULTS[416].answer(response);
  };
  expect((await readRare(visit(site, hub).library))[1]).toHaveLength(16 * 768 * 4);
});

test('a host that ignores Range is hung up on', async () => {
  const closed = new Promise((resolve) => {
    hub.answer = (response) => FAULTS['ignores Range'].answer(response.on('close', resolve));
  });
  await problemFrom(readRare(visit(site, hub).library));
  await closed;
});

test('a hub that serves another model is refused', async () => {
  hub.header = headerOf(
    Object.fromEntries(Object.entries(TENSORS).filter(([name]) => !name.startsWith('h.6.'))),
  );
  expect((await problemFrom(readRare(visit(site, hub).library))).message).toMatch(
    /not openai-community\/gpt2: it has 6 layers/,
  );
});

test('cancelling stops a download, and does not spoil the next', async () => {
  const { library, cache } = visit(site, hub);
  hub.answer = FAULTS.stalled.answer;
  const onProgress = ({ done }) => done > 0 && library.cancel();
  expect((await problemFrom(readRare(library, { onProgress }))).kind).toBe('cancelled');
  expect(cache.pieces.size).toBe(0);
  hub.answer = undefined;
  await readRare(library);
});

test('requests that want the same piece share its download', async () => {
  const { library } = visit(site, hub);
  await Promise.all([readRare(library), readRare(library)]);
  expect(hub.requests).toHaveLength(3);
});

test('a full cache is reported, the weights still arrive, and they are saved once there is room', async () => {
  const roomy = memoryCache();
  const cache = { ...roomy, set: () => Promise.reject(new DOMException('', 'QuotaExceededError')) };
  const { library } = visit(site, hub, cache);
  await readRare(library);
  expect(library.cacheFault).toMatch(/storage is full/);
  cache.set = roomy.set;
  await library.saveUnsaved();
  expect([library.cacheFault, await cache.names()]).toEqual([undefined, [ELEPHANT.name]]);
});
