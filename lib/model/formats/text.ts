// JSON and CSV come a row at a time: at 1,024 tokens they run to tens of megabytes.
import { csvFormatRow } from 'd3-dsv';
import { rowOf, rowsOf } from '@/lib/linalg/grid';
import { BYTE_ORDER_MARK, asPlainText } from '@/lib/site/csv';
import { type Edit, writeEdit } from '../edits';
import { pause } from '../job';
import { LIKELIEST } from '../limits';
import type { SentenceResult, TensorName } from '../questions/run';
import type { Votes } from '../questions/votes';
import { vectorsOf } from '../updates';
import type { Exported } from './cut';

const JSON_TENSORS = ['q', 'k', 'v', 'scores', 'weights'] as const;
const PARTS_A_BLOB = 16;

function likeliest({ next }: SentenceResult): object[] {
  const candidates = next?.candidates.slice(0, LIKELIEST) ?? [];
  return candidates.map(({ id, text, probability }) => ({ id, token: text, probability }));
}

function updatesIn(edits: readonly Edit[] = []): object[] {
  return edits
    .filter((edit) => edit.kind === 'update')
    .map((update) => ({ layer: update.layer, head: update.head, role: update.role, ...vectorsOf(update) }));
}

function votesOf({ word, against, heads, mlps, embedding, biases, total }: Votes): object {
  return { word: word.id, against: against?.id ?? null, heads, mlps, embedding, biases, total };
}

export function* jsonParts({
  model,
  precision,
  request,
  sentences,
  firstColumns,
  votes,
}: Exported): Generator<string> {
  const { layer, head, texts } = request;
  const edits = request.edits?.map(writeEdit) ?? [];
  const next = request.predict ? sentences.map(likeliest) : undefined;
  const tokenIds = sentences.map(({ tokens }) => tokens.map(({ id }) => id));
  yield JSON.stringify({
    version: 1,
    model: model.name,
    precision,
    edits,
    updates: updatesIn(request.edits),
    layer,
    head,
    firstColumns,
    texts,
    tokenIds,
    next,
    votes: votes && votesOf(votes),
  }).slice(0, -1);
  for (const name of JSON_TENSORS) {
    yield `,"${name}":[`;
    for (const [index, sentence] of sentences.entries()) {
      yield index > 0 ? ',[' : '[';
      for (const [position, row] of rowsOf(sentence[name]).entries()) {
        yield (position > 0 ? ',' : '') + JSON.stringify(Array.from(row));
      }
      yield ']';
    }
    yield ']';
  }
  yield '}\n';
}

export function* csvParts({ sentences, firstColumns }: Exported, name: TensorName): Generator<string> {
  const first = (firstColumns as Partial<Record<TensorName, number>>)?.[name] ?? 0;
  const width = Math.max(...sentences.map((sentence) => sentence[name].columns));
  const columns = Array.from({ length: width }, (_, column) => `${name}_${first + column}`);
  yield `${BYTE_ORDER_MARK}${csvFormatRow(['sentence', 'position', 'token_id', 'token', ...columns])}\n`;
  for (const [index, { tokens, [name]: grid }] of sentences.entries()) {
    for (const [position, { id, text }] of tokens.entries()) {
      const start = csvFormatRow([String(index), String(position), String(id), asPlainText(text)]);
      yield `${start},${rowOf(grid, position).join(',')}${','.repeat(width - grid.columns)}\n`;
    }
  }
}

/** Joins the parts without holding up the page. */
export async function blobOf(parts: Iterable<string>): Promise<Blob> {
  const blobs: Blob[] = [];
  const waiting: string[] = [];
  for (const part of parts) {
    if (waiting.push(part) < PARTS_A_BLOB) continue;
    blobs.push(new Blob(waiting.splice(0)));
    await pause({});
  }
  return new Blob([...blobs, ...waiting]);
}
