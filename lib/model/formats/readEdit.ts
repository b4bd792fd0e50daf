// Reads an edit as `writeEdit` writes it.
import { ROLES, type Role } from '@/lib/attention/head';
import { formatCount } from '@/lib/numbers/format';
import { quoted } from '@/lib/site/words';
import type { ModelConfig } from '../config';
import { type Edit, type Operation, type Update, unfitness } from '../edits';
import { isIntactUpdate, lengthsOf, vectorsOf } from '../updates';

const LARGEST_FACTOR = 1000;

/** What cannot be read of an edit, as the end of a sentence. */
class EditFault extends Error {}

function readFactor(text: string, otherwise: string): number {
  const plain = text.replace('−', '-');
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(plain))
    throw new EditFault(`${quoted(text)} is not ${otherwise}`);
  if (Math.abs(Number(plain)) > LARGEST_FACTOR)
    throw new EditFault(`a number may be at most ${formatCount(LARGEST_FACTOR)} in size`);
  return Number(plain);
}

function readUpdate(role: Role, text: string): Update {
  const [, factor = '', packed = ''] = text.split(':');
  if (!isIntactUpdate(packed))
    throw new EditFault('the numbers of this update are damaged or cut short. Ask for the whole link again');
  return { kind: 'update', role, factor: readFactor(factor, 'a number'), packed };
}

function checkUpdate(update: Edit & Update, config: ModelConfig): void {
  if (update.layer === '*') throw new EditFault('an update belongs to one layer');
  const [{ a, b }, lengths] = [vectorsOf(update), lengthsOf(update, config)];
  if (a.length !== lengths.a || b.length !== lengths.b)
    throw new EditFault('this update was trained for a map of another size');
}

/** Upper and lower case differ only in an update's numbers. */
function readOperation(target: string, asWritten: string, config: ModelConfig): Operation {
  const operation = asWritten.toLowerCase();
  if (operation === 'swap' || target === 'qk') {
    if (`${target}:${operation}` !== 'qk:swap') throw new EditFault('a swap is written qk:swap');
    return { kind: 'swap' };
  }
  const role = ROLES.find((name) => name === target);
  if (!role) throw new EditFault(`${quoted(target)} is not q, k or v`);
  if (operation === 'identity' || operation === 'nobias') return { kind: operation, role };
  if (operation.startsWith('update')) return readUpdate(role, asWritten);
  if (operation.startsWith('cut')) {
    const from = /^cut:(\d+)\.(\d+)$/.exec(operation);
    if (!from) throw new EditFault('a cut names an earlier head, as in 5.1:k:cut:4.11');
    const [layer, head] = [
      readNumber(from[1], 'layer', config.layers),
      readNumber(from[2], 'head', config.heads),
    ];
    return { kind: 'cut', role, from: { layer, head } };
  }
  if (!operation.startsWith('plane'))
    return {
      kind: 'scale',
      role,
      factor: readFactor(operation, 'a number, identity, nobias, swap, plane or cut'),
    };
  const entries = /^plane:([^,;]*),([^,;]*);([^,;]*),([^,;]*)$/.exec(operation)?.slice(1);
  if (role !== 'q' || !entries) throw new EditFault('a map of the plane is written q:plane:a,b;c,d');
  const numbers = entries.map((entry) => readFactor(entry, 'a number'));
  return { kind: 'plane', matrix: [numbers.slice(0, 2), numbers.slice(2)] };
}

function readNumber(text: string, what: string, count: number): number {
  if (Number(text) >= count) throw new EditFault(`${what}s run from 0 to ${count - 1}`);
  return Number(text);
}

function readIndex(text: string, what: string, count: number): number | '*' {
  return text === '*' ? text : readNumber(text, what, count);
}

/** The edit, or why the text is not one. */
export function readEdit(text: string, config: ModelConfig): Edit | { fault: string } {
  const { layers, heads } = config;
  const parts = /^(\d+|\*)\.(\d+|\*):([^:]*):(.*)$/.exec(text.replace(/\s/g, ''));
  if (!parts) return { fault: 'an edit is written layer.head:map:change, such as 9.9:q:identity' };
  try {
    const [layer, head] = [readIndex(parts[1], 'layer', layers), readIndex(parts[2], 'head', heads)];
    const edit = { layer, head, ...readOperation(parts[3].toLowerCase(), parts[4], config) };
    if (edit.kind === 'update') checkUpdate(edit, config);
    const fault = unfitness(edit, config);
    return fault ? { fault } : edit;
  } catch (error) {
    if (error instanceof EditFault) return { fault: error.message };
    throw error;
  }
}
