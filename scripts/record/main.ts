import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { RECORDINGS } from '@/lib/model/recorded/recordings';
import { openWholeModel } from '../weights/whole-model';
import { recordSentence } from './experiments';
import { rounded, takeRecordings } from './recording';

const ROOT = new URL('../../', import.meta.url);
const engine = await openWholeModel();
const [only] = process.argv.slice(2);

async function write(path: string, contents: Buffer | string): Promise<void> {
  await mkdir(new URL('.', new URL(path, ROOT)), { recursive: true });
  await writeFile(new URL(path, ROOT), contents);
}

if (only !== 'lab') {
  for (const [name, recording] of Object.entries(await takeRecordings(engine))) {
    const file = `components/figures/${name}.recorded.json`;
    await write(file, `${JSON.stringify(rounded(recording, [name]))}\n`);
    console.log(`Wrote ${file}`);
  }
}

if (only !== 'figures') {
  const files = new Map<string, Buffer>();
  for (const [index, recording] of RECORDINGS.entries()) {
    console.log(`Recording “${recording.text}”`);
    for (const [name, bytes] of await recordSentence(engine.ask, recording))
      files.set(`${index}/${name}`, bytes);
  }
  // Named for its contents, so that no cache mixes two recordings.
  const edition = createHash('sha256')
    .update(Buffer.concat([...files.values()]))
    .digest('hex')
    .slice(0, 8);
  await rm(new URL('public/recorded', ROOT), { recursive: true, force: true });
  for (const [path, bytes] of files) await write(`public/recorded/${edition}/${path}`, bytes);
  await write('lib/model/recorded/edition.recorded.json', `"${edition}"\n`);
  console.log(`Wrote public/recorded/${edition}/`);
}
