// From what a teacher drops or pastes to hand-ins. Nothing is graded here.
import { type FileWithPath, fromEvent } from 'file-selector';
import { formatCount } from '@/lib/numbers/format';
import { readFile } from '@/lib/site/readFile';
import { readHandIns } from './findHandIns';
import type { HandInReading } from './handIn';

export const MAX_HAND_INS = 2000;
export const MAX_FILE_MB = 2;
const MAX_TOTAL_MB = 100;

/** One hand-in, or what stood in its place, and the file that it came in. */
export type Arrival = HandInReading & { source: string };

/** Says why a whole batch is refused. */
export class TooMuch extends Error {}

/** What an archive from a Mac or from Windows has besides its files. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.|Thumbs\.db$)/;

export function checkLimits(count: number, bytes = 0): void {
  if (count > MAX_HAND_INS)
    throw new TooMuch(
      `That makes ${formatCount(count)} hand-ins, and the limit is ${formatCount(MAX_HAND_INS)}.`,
    );
  if (bytes > MAX_TOTAL_MB * 1e6)
    throw new TooMuch(`That is more than the limit of ${MAX_TOTAL_MB} MB at a time.`);
}

export function arrivalsIn(text: string, source: string): Arrival[] {
  if (text.length > MAX_FILE_MB * 1e6) return [tooLarge(source)];
  return readHandIns(text).map((reading, index, all) => ({
    ...reading,
    source: all.length > 1 ? `${source}, part ${index + 1}` : source,
  }));
}

function tooLarge(source: string): Arrival {
  return { source, problem: `It is larger than the limit of ${MAX_FILE_MB} MB.` };
}

/** A course site hands over a class's files as one archive. */
async function unzip(archive: File): Promise<File[]> {
  const { unzipSync } = await import('fflate');
  let [count, bytes] = [0, 0];
  const contents = unzipSync(new Uint8Array(await archive.arrayBuffer()), {
    filter({ name, originalSize }) {
      if (CLUTTER.test(name)) return false;
      checkLimits(++count, (bytes += originalSize));
      return true;
    },
  });
  return Object.entries(contents).map(([name, content]) => new File([content], name));
}

/** A course site saves what was typed into it as a web page. Nothing in a parsed page runs or loads. */
function textOfPage(html: string): string {
  return new DOMParser().parseFromString(html.replace(/<(br|\/p|\/div)/gi, '\n$&'), 'text/html').body
    .textContent;
}

async function arrivalsOf(file: File): Promise<Arrival[]> {
  // Where each student has a folder, their files may all have one name.
  const source = (file as Partial<FileWithPath>).path?.replace(/^\.?\//, '') ?? file.name;
  if (file.size > MAX_FILE_MB * 1e6) return [tooLarge(source)];
  const text = await readFile(file);
  if (text === undefined) return [{ source, problem: 'The browser could not read it.' }];
  return arrivalsIn(/\.html?$/i.test(source) ? textOfPage(text) : text, source);
}

async function unpack(file: File): Promise<Arrival[]> {
  if (!/\.zip$/i.test(file.name)) return arrivalsOf(file);
  const unopened = (problem: string): Arrival[] => [{ source: file.name, problem }];
  try {
    const files = await unzip(file);
    return files.length > 0
      ? (await Promise.all(files.map(arrivalsOf))).flat()
      : unopened('The archive is empty.');
  } catch (error) {
    if (error instanceof TooMuch) throw error;
    return unopened('The archive could not be opened. Unpack it, and bring its files.');
  }
}

/** The files of a drop, with those in its folders. */
export async function filesDropped(event: DragEvent): Promise<File[]> {
  return (await fromEvent(event)).filter((item) => item instanceof File);
}

/** Too many files are refused before any is read. */
export async function collect(files: readonly File[]): Promise<Arrival[]> {
  checkLimits(
    files.length,
    files.reduce((bytes, { size }) => bytes + size, 0),
  );
  return (await Promise.all(files.map(unpack))).flat();
}
