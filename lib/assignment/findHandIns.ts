// Finds hand-ins in the text of a file or a paste.
import { isRecord, parseJson } from '@/lib/site/json';
import { FORMAT, type HandInReading, handInFrom } from './handIn';

/** Undoes what mail and word processors do to text: wrapped and quoted lines, curly quotes and hard spaces. */
function asWritten(text: string): string {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^[\s>]+/, '').trimEnd())
    .join(' ')
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/\s/g, ' ');
}

/** Every hand-in in a file or a paste, whatever stands before, between or after them. */
export function readHandIns(text: string): HandInReading[] {
  if (text.trim() === '') return [{ problem: 'It is empty.' }];
  const whole = parseJson(text);
  if (isRecord(whole)) return [handInFrom(whole)];
  const [before, ...rest] = asWritten(text).split(new RegExp(`\\{ *"format" *: *"${FORMAT}"`));
  if (rest.length === 0)
    return [
      {
        problem:
          before.includes(FORMAT) || before.includes('"answers"')
            ? 'It is damaged or cut short.'
            : 'It is not a QKV Atlas hand-in.',
      },
    ];
  return rest.map((part) =>
    handInFrom(parseJson(`{"format":"${FORMAT}"${part.slice(0, part.lastIndexOf('}') + 1)}`)),
  );
}
