// A scene as a link's fragment, version 1. The keys are described in docs/playground.md.
import { greatest } from 'd3-array';
import { type Mask, ROLES } from '@/lib/attention/head';
import { range } from '@/lib/linalg/matrix';
import { type Entry, type EntryMatrix, toEntry } from '@/lib/numbers/entry';
import { readNumber } from '@/lib/numbers/read';
import { faultOf } from '@/lib/numbers/reading';
import type { Opened } from '@/lib/site/address';
import { ASIDE, type FragmentEntries, writeFragment } from '@/lib/site/fragment';
import { LinkReader } from '@/lib/site/linkReader';
import { counted, listed, quoted } from '@/lib/site/words';
import { type SceneParts, assemble, chainWords } from './assemble';
import { withConvention } from './edits';
import {
  DEFAULT_SCENE,
  GRID_KEYS,
  LETTERS,
  MASK_RULE,
  MAX_NAME_LENGTH,
  MAX_WIDTH,
  type MatrixKey,
  SWITCHED_KEYS,
  type Scene,
  isMask,
  isRole,
  maxRowsOf,
} from './scene';

function gridEntries(grids: SceneParts['grids'], keys: readonly MatrixKey[]): FragmentEntries {
  return keys.flatMap((key) => {
    const text = grids[key]?.map((row) => row.map((entry) => entry.text).join(',')).join(';');
    return text ? [[key, text] as const] : [];
  });
}

function nameEntries(key: string, names: readonly string[]): FragmentEntries {
  return names.slice(0, names.findLastIndex(Boolean) + 1).map((name) => [key, name]);
}

function benchEntries(scene: Scene): FragmentEntries {
  return [...gridEntries(scene, ['start', ...LETTERS]), ['chain', chainWords(scene.chain).join(',')]];
}

export function headEntries(scene: Scene): FragmentEntries {
  return [
    ...gridEntries(scene, ['x', 'wq', 'wk', 'wv']),
    ['conv', scene.conv],
    ['scale', scene.scaled ? '1' : '0'],
    ['mask', typeof scene.mask === 'string' ? scene.mask : scene.mask.join(';')],
    ...(scene.heads > 1 ? [['heads', String(scene.heads)] as const] : []),
    ...(scene.q ? [['given', '1'] as const] : []),
    ...gridEntries(scene, SWITCHED_KEYS),
    ...nameEntries('name', scene.names.x),
    ...nameEntries('memoryname', scene.names.memory),
  ];
}

/** The link's keys, without the version. An untouched bench is left out. */
export function linkEntries(scene: Scene): FragmentEntries {
  const bench = benchEntries(scene);
  const isUntouched = String(bench) === String(benchEntries(withConvention(DEFAULT_SCENE, scene.conv)));
  return [
    ...headEntries(scene),
    ...(scene.view === 'bench' ? [['view', 'bench'] as const] : []),
    ...(isUntouched && scene.view === 'head' ? [] : bench),
  ];
}

export function writeLink(scene: Scene): string {
  return writeFragment(linkEntries(scene));
}

/** The link, and what is switched off, for the tab to keep. */
export function writeKept(scene: Scene): string {
  const { memoryNames = [], ...grids } = scene.aside ?? {};
  const aside = [...gridEntries(grids, SWITCHED_KEYS), ...nameEntries('memoryname', memoryNames)];
  return writeFragment([...linkEntries(scene), ...aside.map(([key, text]) => [ASIDE + key, text] as const)]);
}

/** The cells of a matrix, cut down to the limits. A comma always separates entries here, never decimals. */
function splitCells(key: MatrixKey, text: string, link: LinkReader): string[][] {
  const maxRows = maxRowsOf(key);
  const written = text.split(';').filter((row) => row.trim() !== '');
  // A vector may be written down as well as across.
  const rows = maxRows === 1 && !text.includes(',') ? [written.join(',')] : written;
  const cells = link.atMost(key, rows, maxRows, 'rows').map((row) => row.split(','));
  const { length } = link.atMost(
    key,
    greatest(cells, (row) => row.length) ?? [],
    MAX_WIDTH,
    'entries in a row',
  );
  return cells.map((row) => row.slice(0, length));
}

async function readMatrix(key: MatrixKey, text: string, link: LinkReader): Promise<EntryMatrix | undefined> {
  const cells = splitCells(key, text, link);
  const width = Math.max(0, ...cells.map((row) => row.length));
  const faults: string[] = [];
  let readable = 0;

  async function readCell(row: number, column: number): Promise<Entry> {
    const cell = cells[row][column];
    if (cell === undefined) return toEntry(0);
    const reading = await readNumber(cell);
    if (reading.status === 'ok') {
      readable++;
      return toEntry(reading.value, cell);
    }
    faults.push(`${key}, row ${row + 1}, entry ${column + 1} is ${quoted(cell)}. ${faultOf(reading)}`);
    return toEntry(0);
  }
  const grid = await Promise.all(
    cells.map((_, row) => Promise.all(range(width).map((column) => readCell(row, column)))),
  );

  if (readable === 0) {
    link.faults.push(`${faults[0] ?? `${key} is empty.`} The default ${key} is used.`);
    return undefined;
  }
  if (faults.length > 0) {
    const others = faults.length > 1 ? `, and for ${faults.length - 1} more` : '';
    link.faults.push(`${faults[0]} 0 stands in for it${others}.`);
  }
  const short = cells.findIndex((row) => row.length < width);
  if (short >= 0) {
    const has = counted(cells[short].length, 'entry', 'entries');
    link.faults.push(
      `${key}, row ${short + 1} has ${has} and the longest row has ${width}. 0 fills the gaps. In a link, a comma always separates entries.`,
    );
  }
  return grid;
}

function readMask(link: LinkReader): Mask {
  function parse(text: string): Mask | undefined {
    const word = text.replaceAll(' ', '').toLowerCase();
    if (word === 'none' || word === 'causal') return word;
    const rows = word
      .split(';')
      .filter(Boolean)
      .map((row) => row.split(',').map((cell) => ['0', '1'].indexOf(cell)));
    return isMask(rows) ? rows : undefined;
  }
  return link.value('mask', parse, MASK_RULE, 'none' as const);
}

/** Opens what it can of any text, and says what it could not. */
export async function readLink(hash: string): Promise<Opened<Scene>> {
  const link = new LinkReader(hash);
  if (!/^#?$|=/.test(hash))
    link.faults.push(`${quoted(hash)} has no key=value pairs, so the default example is shown.`);
  return { state: await readScene(link), faults: link.faults };
}

export async function readScene(link: LinkReader): Promise<Scene> {
  const { keys, faults } = link;

  async function readGrids(wanted: readonly MatrixKey[], prefix = ''): Promise<SceneParts['grids']> {
    const found: SceneParts['grids'] = {};
    for (const key of wanted) {
      const text = prefix + key === 'v' ? link.secondV : keys.get(prefix + key);
      const grid = text !== null && (await readMatrix(key, text, link));
      if (grid) found[key] = grid;
    }
    return found;
  }

  const isGiven = link.flag('given');
  const grids = await readGrids(GRID_KEYS.filter((key) => isGiven || !isRole(key)));
  const missing = ROLES.filter((role) => !grids[role]);
  if (isGiven && missing.length > 0)
    faults.push(`The link has given=1, but it has no ${listed(missing, 'disjunction')}.`);
  if (!isGiven && (keys.has('q') || keys.has('k')))
    faults.push('The link’s q, k and v were left out. Add given=1 to start from them.');
  if (grids.bo && !grids.wo) {
    faults.push('The link’s bo was left out, because it has no wo.');
    delete grids.bo;
  }
  const switchedOff = await readGrids(SWITCHED_KEYS, ASIDE);
  const [names, memoryNames] = [keys.getAll('name'), keys.getAll('memoryname')];
  const { scene, problems: chainProblems } = assemble({
    grids,
    view: link.choice('view', ['head', 'bench']),
    conv: link.choice('conv', ['col', 'row']),
    scaled: link.flag('scale', true),
    mask: readMask(link),
    heads: link.whole('heads', 1, MAX_WIDTH, 1),
    names: names.length > 0 ? names : undefined,
    memoryNames,
    chain: keys
      .get('chain')
      ?.toLowerCase()
      .split(',', 2 * LETTERS.length)
      .map((word) => word.trim()),
  });

  if (names.length > scene.names.x.length || memoryNames.length > scene.names.memory.length) {
    faults.push('There are more names than tokens. The rest were left out.');
  }
  if (
    [...names, ...memoryNames].some(
      (name) => [...name.slice(0, 3 * MAX_NAME_LENGTH)].length > MAX_NAME_LENGTH,
    )
  ) {
    faults.push(`A name was cut to the limit of ${MAX_NAME_LENGTH} characters.`);
  }
  const aside = { ...switchedOff, memoryNames: keys.getAll(`${ASIDE}memoryname`) };
  faults.push(...chainProblems);
  return Object.keys(switchedOff).length > 0 ? { ...scene, aside } : scene;
}
