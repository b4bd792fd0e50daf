// Finds hand-ins in the text of a file or a paste.
import { isRecord, parseJson } from '@/lib/site/json';
import { quoted } from '@/lib/site/words';
import { FORMAT, type HandInReading, handInFrom } from './handIn';

export const NOT_A_HAND_IN = 'It is not a QKV Atlas hand-in.';
const DAMAGED = 'It is damaged or cut short.';

/** A hand-in's first field. The brace before it is easily missed in copying, so it is not looked for. */
const START = new RegExp(`format" *: *"${FORMAT}"`);
const TRACE = new RegExp(`${FORMAT}|"answers" *:|"assignment" *: *"#`);
const NAME = /"name" *: *("[^"]*")/g;
const STRING_OR_BRACE = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}]/g;

/** A course platform saves what was typed into it as HTML, and Blackboard puts that HTML in a text file. */
function isHtml(text: string): boolean {
  const at = text.indexOf(FORMAT);
  return (
    at >= 0 &&
    (/<(p|div|pre|br|span|body)\b|&(quot|#34);/i.test(text.slice(0, at)) || /#v=\d+&amp;/.test(text))
  );
}

/** Nothing in a parsed page runs or loads. */
function textOfPage(html: string): string {
  return new DOMParser().parseFromString(html.replace(/<(br|\/p|\/div)/gi, '\n$&'), 'text/html').body
    .textContent;
}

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

/** The position after the brace that closes an object which is already open, or 0 if there is none. */
function endOfObject(text: string): number {
  let depth = 1;
  for (const { 0: found, index } of text.matchAll(STRING_OR_BRACE)) {
    if (found === '{') depth++;
    else if (found === '}' && --depth === 0) return index + 1;
  }
  return 0;
}

/** The remains of hand-ins in text that could not be read as one, each with its student's name where that is left. */
function remainsIn(text: string): HandInReading[] {
  if (!TRACE.test(text)) return [];
  const names = [...text.matchAll(NAME)].map(([, name]) => String(parseJson(name) ?? name));
  const count = Math.max(1, names.length, text.split(/"answers" *:/).length - 1);
  return Array.from({ length: count }, (_, index) => ({
    problem: names[index] ? `${DAMAGED} The name in it is ${quoted(names[index])}.` : DAMAGED,
  }));
}

/** Every hand-in in a file or a paste, whatever stands before, between or after them. */
export function readHandIns(text: string): HandInReading[] {
  if (text.trim() === '') return [{ problem: 'It is empty.' }];
  const whole = parseJson(text);
  if (isRecord(whole) && 'format' in whole) return [handInFrom(whole)];
  const [before, ...parts] = asWritten(isHtml(text) ? textOfPage(text) : text).split(START);
  const readings = parts.flatMap((part) => {
    const end = endOfObject(part);
    const value = parseJson(`{"format":"${FORMAT}"${part.slice(0, end)}`);
    return value ? [handInFrom(value), ...remainsIn(part.slice(end))] : remainsIn(FORMAT + part);
  });
  const all = [...remainsIn(before), ...readings];
  return all.length > 0 ? all : [{ problem: NOT_A_HAND_IN }];
}
