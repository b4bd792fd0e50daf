// The kinds of input that a figure can have, each with the way that it is written in a link.
import { type Matrix, type Vector, shapeOf } from '@/lib/linalg/matrix';
import { readNumber } from '@/lib/numbers/read';

/** The values that a number may take, for a link and for a slider alike. */
interface NumberRange {
  min: number;
  max: number;
  step?: number;
}

export interface Field<T> {
  initial: T;
  range?: NumberRange;
  /** Put aside and not on show: it is kept through a reload, and left out of links. */
  isAside?: boolean;
  write(value: T): string;
  /** Gives `undefined` for a text that is not such a value. */
  read(text: string): Promise<T | undefined>;
}

async function readEntries(text: string, length: number): Promise<Vector | undefined> {
  const parts = text.split(',');
  if (parts.length !== length) return undefined;
  const readings = await Promise.all(parts.map(readNumber));
  const values = readings.flatMap((reading) => (reading.status === 'ok' ? [reading.value] : []));
  return values.length === length ? values : undefined;
}

export function numberField(initial: number, min: number, max: number): Field<number> {
  return {
    initial,
    range: { min, max },
    write: String,
    read: async (text) => (await readEntries(text, 1))?.find((value) => value >= min && value <= max),
  };
}

export function integerField(initial: number, min: number, max: number): Field<number> {
  const field = numberField(initial, min, max);
  return {
    ...field,
    range: { min, max, step: 1 },
    read: async (text) => [await field.read(text)].find(Number.isInteger),
  };
}

export function vectorField(initial: Vector): Field<Vector> {
  return { initial, write: (value) => value.join(','), read: (text) => readEntries(text, initial.length) };
}

/** Whole numbers from 0 to `max`. */
export function indicesField(initial: Vector, max: number): Field<Vector> {
  const field = vectorField(initial);
  const isIndex = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= max;
  return {
    ...field,
    read: async (text) => [await field.read(text)].find((values) => values?.every(isIndex)),
  };
}

/** A matrix that keeps the shape it starts with. */
export function matrixField(initial: Matrix): Field<Matrix> {
  const [rows, columns] = shapeOf(initial);
  return {
    initial,
    write: (value) => value.map((row) => row.join(',')).join(';'),
    async read(text) {
      const parts = text.split(';');
      if (parts.length !== rows) return undefined;
      const read = await Promise.all(parts.map((part) => readEntries(part, columns)));
      return read.every((row) => row !== undefined) ? read : undefined;
    },
  };
}

export function flagField(initial: boolean): Field<boolean> {
  return {
    initial,
    write: (value) => (value ? '1' : '0'),
    read: async (text) => (text === '1' ? true : text === '0' ? false : undefined),
  };
}

/** One of a few words. It starts as the first. */
export function choiceField<const T extends string>(options: readonly T[]): Field<T> {
  return {
    initial: options[0],
    write: String,
    read: async (text) => options.find((option) => option === text),
  };
}

export function textField(initial: string, maxLength: number): Field<string> {
  return { initial, write: String, read: async (text) => (text.length <= maxLength ? text : undefined) };
}

export function jsonField<T>(initial: T, isValid: (value: unknown) => boolean): Field<T> {
  async function read(text: string): Promise<T | undefined> {
    const value: unknown = JSON.parse(text);
    return isValid(value) ? (value as T) : undefined;
  }
  return {
    initial,
    write: (value) => JSON.stringify(value),
    read: (text) => read(text).catch(() => undefined),
  };
}

function areTexts(items: object | null): boolean {
  return items !== null && Object.values(items).every((item) => typeof item === 'string');
}

/** One or more texts, as a JSON array, since any separator could be part of a text. */
export function textsField(initial: readonly string[]): Field<readonly string[]> {
  return jsonField(initial, (value) => Array.isArray(value) && value.length > 0 && areTexts(value));
}

/**
 * The reader's own texts, each under the text that it stands in for, as a JSON object. `renamed` gives today's text for
 * each one that older links name.
 */
export function rewordingsField(
  renamed: Readonly<Record<string, string>> = {},
): Field<Readonly<Record<string, string>>> {
  const field = jsonField<Readonly<Record<string, string>>>(
    {},
    (value) => typeof value === 'object' && !Array.isArray(value) && areTexts(value),
  );
  async function read(text: string): Promise<Record<string, string> | undefined> {
    const typed = await field.read(text);
    return typed && Object.fromEntries(Object.entries(typed).map(([key, own]) => [renamed[key] ?? key, own]));
  }
  return { ...field, read };
}
