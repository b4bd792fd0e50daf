// The file that “Export” writes and “Import” reads.
import { isRecord, parseJson } from '@/lib/site/json';
import {
  PROGRESS_VERSION,
  type ProgressEntries,
  type ProgressEntry,
  entryFrom,
  isExerciseId,
  isNewerFormat,
} from './entry';

const FORMAT = 'qkv-atlas-progress';
export const MAX_FILE_BYTES = 5_000_000;

export function writeProgressFile(entries: ProgressEntries): string {
  // A file may be handed in, so it leaves out what the reader has cleared.
  const exercises = Object.fromEntries(
    Object.entries(entries).map(([id, { cleared, ...entry }]) => [id, entry]),
  );
  return `${JSON.stringify({ format: FORMAT, version: PROGRESS_VERSION, exercises }, null, 2)}\n`;
}

/** All of the file or none of it: a fault in one entry refuses the whole. */
export function readProgressFile(text: string): { entries: ProgressEntries } | { problem: string } {
  if (text.trim() === '') return { problem: 'It is empty.' };
  const file = parseJson(text);
  if (file === undefined) return { problem: 'It is not JSON, or it is cut short.' };
  if (!isRecord(file) || file.format !== FORMAT) return { problem: 'It is not a QKV Atlas progress file.' };
  if (isNewerFormat(file))
    return {
      problem: `It is in version ${file.version} of the format, and this site reads version ${PROGRESS_VERSION}.`,
    };
  if (file.version !== PROGRESS_VERSION || !isRecord(file.exercises))
    return { problem: 'Its version or its list of exercises is missing or damaged.' };

  const entries: Record<string, ProgressEntry> = {};
  for (const [id, value] of Object.entries(file.exercises)) {
    const entry = entryFrom(value);
    if (!entry || !isExerciseId(id)) return { problem: `Its entry for “${id.slice(0, 80)}” is damaged.` };
    entries[id] = entry;
  }
  return { entries };
}
