// `npm run record`. Add `lab` for only the fetched recordings, `figures` for only the imported ones, or the name of one of those.
import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { allRecordings } from '@/lib/model/recorded/catalogue';
import { FETCHED_FOLDER, IMPORTED_FOLDER, record } from './recording';

const ROOT = new URL('../../', import.meta.url);

async function write(path: string, json: string): Promise<void> {
  await mkdir(new URL('.', new URL(path, ROOT)), { recursive: true });
  await writeFile(new URL(path, ROOT), `${json}\n`);
}

const fetched = new Map<string, string>();
for (const plan of allRecordings()) {
  const names = plan.isImported ? ['figures', plan.name] : ['lab'];
  if (process.argv[2] && !names.includes(process.argv[2])) continue;
  console.log(`Recording ${plan.name}`);
  const json = JSON.stringify(await record(plan));
  if (plan.isImported) await write(`${IMPORTED_FOLDER}/${plan.name}.json`, json);
  else fetched.set(plan.name, json);
}

if (fetched.size > 0) {
  // Named for its contents, so that no cache mixes two editions.
  const edition = createHash('sha256')
    .update([...fetched.values()].join())
    .digest('hex')
    .slice(0, 8);
  await rm(new URL(FETCHED_FOLDER, ROOT), { recursive: true, force: true });
  for (const [name, json] of fetched) await write(`${FETCHED_FOLDER}/${edition}/${name}.json`, json);
  await write(`${IMPORTED_FOLDER}/edition.json`, JSON.stringify(edition));
}
