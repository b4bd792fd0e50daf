// Records one of the lab's sentences, in the files that lib/model/recorded/format.ts describes.
import { ROLES } from '@/lib/attention/head';
import { firstEdited } from '@/lib/model/edits';
import { CONTINUED } from '@/lib/model/recorded/experiments';
import {
  QUERIES_FILE,
  type RecordedHead,
  type RecordedWords,
  headsFile,
  layerFile,
  patternsFile,
} from '@/lib/model/recorded/format';
import { type Recording, editsBelow } from '@/lib/model/recorded/recordings';
import type { Ask } from '@/lib/model/types';

const DIGITS = 6;

function asJson(value: RecordedWords | RecordedHead[]): Buffer {
  const short = (_: string, item: unknown): unknown =>
    typeof item === 'number' ? Number(item.toPrecision(DIGITS)) : item;
  return Buffer.from(`${JSON.stringify(value, short)}\n`);
}

function asFloats(parts: readonly Float32Array[]): Buffer {
  return Buffer.concat(parts.map((part) => Buffer.from(part.slice().buffer)));
}

/** Each file's contents, by its name. */
export async function recordSentence(ask: Ask, recording: Recording): Promise<Map<string, Buffer>> {
  const texts = [recording.text];
  const files = new Map<string, Buffer>();
  const { model, tokens } = await ask('survey', { texts });
  const last = tokens.length - 1;
  const { query = last } = recording;

  const variants: RecordedWords['variants'] = [];
  for (const [index, { edits, layers, heads }] of recording.variants.entries()) {
    const { candidates } = await ask('next', { texts, edits });
    const { edited } = await ask('continuation', { texts, edits, length: CONTINUED });
    variants.push({ candidates, continuation: edited });
    const sketches = (await ask('survey', { texts, edits })).heads.slice(index > 0 ? firstEdited(edits) : 0);
    files.set(patternsFile(index), asFloats(sketches.flat().map(({ pattern }) => pattern.data)));

    for (const layer of layers) {
      const [sentence] = (await ask('run', { texts, layer, head: 0, edits: editsBelow(edits, layer) }))
        .sentences;
      const { bias } = await ask('projection', { layer });
      files.set(
        layerFile(index, layer),
        asFloats([sentence.x.data, ...ROLES.map((role) => sentence[role].data), bias]),
      );
    }

    const words = candidates.map(({ id }) => id);
    const found: RecordedHead[] = [];
    for (const place of heads) {
      const { favoured, opposed } = await ask('writing', { texts, edits, ...place, query });
      const { chances } = await ask('silenced', { texts, edits, ...place, words });
      found.push({ ...place, silenced: chances, writing: { favoured, opposed } });
    }
    if (found.length > 0) files.set(headsFile(index), asJson(found));
  }

  const byLayer = await ask('queriesByLayer', { texts, layer: model.shape.layers - 1, positions: [last] });
  files.set(QUERIES_FILE, asFloats([byLayer.sentences[0].queries.data]));
  return files.set('words.json', asJson({ model, tokens, variants }));
}
