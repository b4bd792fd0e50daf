// From what a teacher drops or pastes to hand-ins. Every file gives a hand-in or a reason, and nothing is graded here.
import { sum } from 'd3-array';
import { type FileWithPath, fromEvent } from 'file-selector';
import { formatCount } from '@/lib/numbers/format';
import { imported } from '@/lib/site/missingScript';
import { readFile } from '@/lib/site/readFile';
import type { ArchiveEntry } from './archive';
import { NOT_A_HAND_IN, readHandIns } from './findHandIns';
import type { HandInReading } from './handIn';
import { accountOf } from './platforms';

export const MAX_HAND_INS = 2000;
export const MAX_FILE_MB = 2;
const MAX_ARCHIVE_MB = { chosen: 2000, inner: 100 };
/** What all the archives of one drop may hold, which also ends an archive that holds itself. */
const ALLOWANCE = { files: 20_000, bytes: 2e9 };
const DEEPEST_ARCHIVE = 4;

/** One hand-in, or what stood in its place, and the file that it came in. */
export type Arrival = HandInReading & {
  source: string;
  /** The file is something else altogether, such as a PDF or a receipt. */
  isOther?: boolean;
  /** The name that the teacher gave to its row. */
  renamed?: string;
  isRemoved?: boolean;
};

/** Says why a whole batch is refused. */
export class TooMuch extends Error {}

const ARCHIVE = /\.zip$/i;
const NOT_TEXT = /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|pages|png|jpe?g|gif|heic|webp|mp[34]|mov|rar|7z|gz)$/i;
/** A student may rename a hand-in to get it past a platform's list of file types, so a small file is always read. */
const ALWAYS_READ_BYTES = 100e3;
/** macOS keeps the attributes of each file in a second file here. */
const ATTRIBUTES = /(^|\/)__MACOSX\/(.*\/)?\._[^/]*$/;
/** What a system leaves in a folder. It is read like any file, and goes unmentioned only if it holds no hand-in. */
const CLUTTER = /(^|\/)(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$/;

export function checkLimit(count: number): void {
  if (count > MAX_HAND_INS)
    throw new TooMuch(
      `That makes ${formatCount(count)} hand-ins, and the limit is ${formatCount(MAX_HAND_INS)}.`,
    );
}

function tooLarge(source: string, megabytes: number): Arrival {
  return {
    source,
    problem: `It is larger than the limit of ${formatCount(megabytes)} MB, so it was not opened.`,
  };
}

export function arrivalsIn(text: string, source: string): Arrival[] {
  if (text.length > MAX_FILE_MB * 1e6) return [tooLarge(source, MAX_FILE_MB)];
  return readHandIns(text).map((reading, index, all) => ({
    ...reading,
    source: all.length > 1 ? `${source}, part ${index + 1}` : source,
    ...('problem' in reading && reading.problem === NOT_A_HAND_IN && { isOther: true }),
  }));
}

/** Why a file is not worth opening, judged by its name and size alone. */
function passedOver(source: string, size: number, depth: number): Arrival | undefined {
  if (ARCHIVE.test(source)) {
    if (depth >= DEEPEST_ARCHIVE)
      return { source, problem: `It lies inside ${depth} other archives, so it was not opened.` };
    const limit = MAX_ARCHIVE_MB[depth === 0 ? 'chosen' : 'inner'];
    return size > limit * 1e6 ? tooLarge(source, limit) : undefined;
  }
  if (size > MAX_FILE_MB * 1e6) return { ...tooLarge(source, MAX_FILE_MB), isOther: true };
  const ending = size > ALWAYS_READ_BYTES && NOT_TEXT.exec(source)?.[0];
  if (ending) return { source, isOther: true, problem: `It is a ${ending} file, so it was not opened.` };
}

function tidyPath(path: string): string {
  return path.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
}

interface Opening {
  source: string;
  /** What stands before the name of each file inside it. */
  prefix: string;
  /** How many archives it lies in. */
  depth: number;
  allowance: typeof ALLOWANCE;
}

async function openArchive(file: Blob, { source, prefix, depth, allowance }: Opening): Promise<Arrival[]> {
  const { entriesOf, unpacked } = await imported('The script that opens archives', import('./archive'));
  const unopened = (why: string): Arrival[] => [
    { source, problem: `${why} Unpack it, and bring its files.` },
  ];
  let archive: Uint8Array, entries: ArchiveEntry[];
  try {
    archive = new Uint8Array(await file.arrayBuffer());
    entries = entriesOf(archive).filter(
      ({ name, size }) => (size > 0 || !/(^|[/\\])$/.test(name)) && !ATTRIBUTES.test(tidyPath(name)),
    );
  } catch {
    return unopened('The archive could not be opened.');
  }
  if (entries.length === 0) return [{ source, problem: 'The archive is empty.' }];

  const sourceOf = ({ name }: ArchiveEntry): string => prefix + tidyPath(name);
  const found = new Map<ArchiveEntry, Arrival[] | Arrival | undefined>(
    entries.map((entry) => [entry, passedOver(sourceOf(entry), entry.size, depth + 1)]),
  );
  const wanted = entries.filter((entry) => !found.get(entry));
  const bytes = sum(wanted, ({ size }) => size);
  if (entries.length > allowance.files || bytes > allowance.bytes)
    return unopened(
      `The archive goes over the limit of ${formatCount(ALLOWANCE.files)} files or ${formatCount(ALLOWANCE.bytes / 1e6)} MB unpacked at a time.`,
    );
  allowance.files -= entries.length;
  allowance.bytes -= bytes;

  for (const [entry, content] of unpacked(archive, wanted)) {
    const inner = sourceOf(entry);
    found.set(
      entry,
      content
        ? await open(new File([content], inner), {
            source: inner,
            prefix: `${inner}/`,
            depth: depth + 1,
            allowance,
          })
        : { source: inner, problem: 'It could not be unpacked. It may be damaged, or need a password.' },
    );
  }
  return [...found.values()].flatMap((arrivals) => arrivals ?? []);
}

async function open(file: File, opening: Opening): Promise<Arrival[]> {
  const { source } = opening;
  if (ARCHIVE.test(source)) return openArchive(file, opening);
  const text = await readFile(file);
  return text === undefined
    ? [{ source, problem: 'The browser could not read it.' }]
    : arrivalsIn(text, source);
}

/** The files of a drop, with those in its folders. */
export async function filesDropped(event: DragEvent): Promise<File[]> {
  return (await fromEvent(event)).filter((item) => item instanceof File);
}

/** Too many files are refused before any is read. */
export async function collect(files: readonly File[]): Promise<Arrival[]> {
  const listed = files
    // Where each student has a folder, their files may all have one name.
    .map((file) => ({ file, source: tidyPath((file as Partial<FileWithPath>).path ?? file.name) }))
    .filter(({ source }) => !ATTRIBUTES.test(source))
    .map(({ file, source }) => ({ file, source, unopened: passedOver(source, file.size, 0) }));
  checkLimit(listed.filter(({ unopened }) => !unopened).length);

  const hasOneArchive = listed.filter(({ source }) => ARCHIVE.test(source)).length === 1;
  const allowance = { ...ALLOWANCE };
  const arrivals = await Promise.all(
    listed.map(({ file, source, unopened }) => {
      // The name of a class's archive says nothing, but the name of one student's says whose it is.
      const prefix = hasOneArchive && !accountOf(source) ? '' : `${source}/`;
      return unopened ?? open(file, { source, prefix, depth: 0, allowance });
    }),
  );
  return arrivals.flat().filter(({ source, isOther }) => !(isOther && CLUTTER.test(source)));
}
