import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BLANK_ENTRY, afterCheck } from './entry';
import { readProgressFile, writeProgressFile } from './file';
import { createProgressStore } from './store';

const KEY = 'qkv-atlas:progress:';
const FROZEN = readFileSync('tests/fixtures/progress-v1.json', 'utf8');

function fakeStorage(initial = {}) {
  const items = new Map(Object.entries(initial));
  return {
    items,
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}

let clock = 2e12;
function openTab(storage) {
  const store = createProgressStore(
    () => storage,
    () => clock++,
  );
  store.load();
  return store;
}
const typing = (fields) => (entry) => ({ ...entry, draft: { ...entry.draft, ...fields } });
const checking = (status) => (entry) => afterCheck(entry, entry.draft, { status });

test('a standing records help, and never falls', () => {
  const standing = (entry, ...statuses) =>
    statuses.reduce((now, status) => checking(status)(now), entry).standing;
  expect(standing(BLANK_ENTRY, 'unfinished', 'wrong')).toBe('open');
  expect(standing(BLANK_ENTRY, 'wrong', 'correct', 'wrong')).toBe('solved');
  expect(standing({ ...BLANK_ENTRY, help: 1 }, 'correct')).toBe('helped');
  expect(standing({ ...BLANK_ENTRY, standing: 'solved', help: 3 }, 'correct')).toBe('solved');
  expect(standing(BLANK_ENTRY, 'compare')).toBe('compared');
});

test('an entry stored in version 1 is read', () => {
  const entry = JSON.parse(FROZEN).exercises['undo-a-map'];
  const storage = fakeStorage({ [`${KEY}undo-a-map`]: JSON.stringify({ version: 1, ...entry }), other: 'x' });
  expect(openTab(storage).get()).toEqual({ entries: { 'undo-a-map': entry }, setAside: [], canSave: true });
});

test('two tabs keep each other’s work, even before they hear of it', () => {
  const storage = fakeStorage();
  const [one, two] = [openTab(storage), openTab(storage)];
  one.update('a', typing({ r1c1: '1' }));
  one.update('a', checking('correct'));
  two.update('b', typing({ r1c1: '2' }));
  two.update('a', typing({ r1c2: '3' }));
  expect(openTab(storage).get().entries).toMatchObject({
    a: { draft: { r1c1: '1', r1c2: '3' }, answer: { r1c1: '1' }, standing: 'solved' },
    b: { draft: { r1c1: '2' } },
  });
});

test('a reset in one tab is not undone by another', () => {
  const storage = fakeStorage();
  const one = openTab(storage);
  one.update('a', checking('correct'));
  const two = openTab(storage);
  one.reset();
  two.update('a', typing({ r1c1: '2' }));
  expect(openTab(storage).get().entries.a.standing).toBe('open');
});

describe.each([
  ['damaged', '{"version":1,"dra'],
  ['damaged', 'null'],
  ['damaged', JSON.stringify({ version: 1, ...BLANK_ENTRY, draft: { r1c1: 4 } })],
  ['newer', JSON.stringify({ version: 2, ...BLANK_ENTRY })],
])('%s data, %s', (reason, text) => {
  const kept = [expect.objectContaining({ id: 'a', reason, text })];

  test('is set aside, and outlasts new work and a reset', () => {
    const storage = fakeStorage({ [`${KEY}a`]: text });
    const tab = openTab(storage);
    expect(tab.get()).toMatchObject({ entries: {}, setAside: kept });
    tab.update('a', typing({ r1c1: '1' }));
    tab.reset();
    expect(openTab(storage).get().setAside).toEqual(kept);
    tab.discardSetAside();
    expect(storage.length).toBe(0);
  });

  test('is set aside when it arrives after the page has loaded', () => {
    const storage = fakeStorage();
    const tab = openTab(storage);
    storage.items.set(`${KEY}a`, text);
    tab.update('a', typing({ r1c1: '1' }));
    expect(tab.get()).toMatchObject({ entries: { a: { draft: { r1c1: '1' } } }, setAside: kept });
  });

  test('stays where it is if there is no room to move it', () => {
    const storage = Object.assign(fakeStorage({ [`${KEY}a`]: text }), { isFull: true });
    const tab = openTab(storage);
    tab.update('a', typing({ r1c1: '1' }));
    tab.reset();
    expect(tab.get()).toMatchObject({ setAside: kept, canSave: false });
    expect(storage.getItem(`${KEY}a`)).toBe(text);
  });
});

test('with storage blocked, work lasts for the visit', () => {
  const tab = createProgressStore(() => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  tab.load();
  expect(tab.get().canSave).toBe(false);
  tab.update('a', typing({ r1c1: '1' }));
  tab.update('a', checking('correct'));
  tab.load();
  expect(tab.get()).toMatchObject({
    canSave: false,
    entries: { a: { draft: { r1c1: '1' }, standing: 'solved' } },
  });
  tab.reset();
  expect(tab.get().entries).toEqual({});
});

test('work that a full storage refused is saved once there is room', () => {
  const storage = fakeStorage();
  const [tab, other] = [openTab(storage), openTab(storage)];
  storage.isFull = true;
  tab.update('a', typing({ r1c1: '1' }));
  expect(tab.get().canSave).toBe(false);
  storage.isFull = false;
  other.update('a', checking('correct'));
  tab.update('b', typing({ r1c1: '2' }));
  expect(tab.get().canSave).toBe(true);
  expect(openTab(storage).get().entries).toMatchObject({
    a: { standing: 'solved' },
    b: { draft: { r1c1: '2' } },
  });
});

describe('files', () => {
  test('a version 1 file is imported, and exported the same', () => {
    const tab = openTab(fakeStorage());
    tab.merge(readProgressFile(FROZEN).entries);
    expect(JSON.parse(writeProgressFile(tab.get().entries))).toEqual(JSON.parse(FROZEN));
  });

  test('an import keeps the later draft and the better standing', () => {
    const tab = openTab(fakeStorage());
    tab.update('compose-two-maps', typing({ r1c1: '9' }));
    tab.update('undo-a-map', checking('correct'));
    tab.merge(readProgressFile(FROZEN).entries);
    expect(tab.get().entries).toMatchObject({
      'compose-two-maps': { draft: { r1c1: '9' }, standing: 'solved' },
      'undo-a-map': { standing: 'solved' },
    });
  });

  test.each([
    [FROZEN.slice(0, 99), /not JSON/],
    ['', /empty/],
    ['[]', /not a QKV Atlas progress file/],
    [FROZEN.replace('"version": 1', '"version": 2'), /version 2/],
    [FROZEN.replace('"helped"', '"won"'), /“practice-apply-1-7” is damaged/],
    [FROZEN.replace('"undo-a-map"', '"__proto__"'), /“__proto__” is damaged/],
  ])('a bad file is refused with its cause (%#)', (text, problem) => {
    expect(readProgressFile(text)).toEqual({ problem: expect.stringMatching(problem) });
  });
});
