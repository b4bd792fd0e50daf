import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { MODEL_IDS } from '@/lib/model/config';
import { installWeights } from '../weights/install';
import { INVENTORIES } from '../weights/inventories';
import { listen, originsOf } from './listen';
import { basePathOf, siteServer } from './site-server';

// This file is scripts/cli/main.ts in a checkout and dist/cli/main.js in the package.
const root = fileURLToPath(new URL('../../', import.meta.url));
const isCheckout = existsSync(join(root, 'next.config.js'));
// An installed package may be read-only, or thrown away by npx, so the model goes in the user's own cache.
const weightsDirectory =
  process.env.QKV_ATLAS_WEIGHTS ||
  (isCheckout ? join(root, 'public/weights/full') : envPaths('qkv-atlas', { suffix: '' }).cache);

const HELP = `QKV Atlas: a transformer's queries, keys and values as linear maps.

Usage
  qkv-atlas [--port PORT] [--host HOST]
      serve the site
  qkv-atlas weights [--model MODEL] [--light] [--from FILE]
      add a whole model, light and exact

Options
  --port PORT   4173 by default; 0 takes any free port
  --host HOST   127.0.0.1 by default; 0.0.0.0 serves a classroom's network
  --model MODEL gpt2 by default (a 548 MB download), or smollm2 (269 MB)
  --light       add only the light model, which is rounded to 8 bits
  --from FILE   use a model.safetensors that is already on disk
  -h, --help    show this text

Environment
  HF_ENDPOINT         a mirror of huggingface.co to download from
  QKV_ATLAS_WEIGHTS   where the whole model is kept (now ${weightsDirectory})`;

class UsageError extends Error {}

async function serve(portText = '4173', host = '127.0.0.1'): Promise<void> {
  const port = Number(portText);
  if (!/^\d+$/.test(portText) || port > 65535)
    throw new UsageError(`--port takes a number from 0 to 65535, not "${portText}".`);
  if (host === '') throw new UsageError('--host needs an address.');
  const site = join(root, 'out');
  const server = await listen(siteServer(site, weightsDirectory), port, host);
  for (const origin of originsOf(server)) console.log(`QKV Atlas is at ${origin}${basePathOf(site)}/`);
  console.log('Press Ctrl+C to stop.');
}

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      model: { type: 'string' },
      from: { type: 'string' },
      light: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const command = positionals.join(' ');
  if (values.help) return console.log(HELP);
  if (command === 'weights') {
    const model = MODEL_IDS.find((id) => id === (values.model ?? MODEL_IDS[0]));
    if (!model) throw new UsageError(`--model takes ${MODEL_IDS.join(' or ')}, not "${values.model}".`);
    return installWeights({
      inventory: INVENTORIES[model],
      from: values.from,
      lightOnly: values.light,
      directory: weightsDirectory,
    });
  }
  if (command !== '') throw new UsageError(`"${command}" is not a command.`);
  const misplaced = ['model', 'from', 'light'].find((option) => option in values);
  if (misplaced) throw new UsageError(`--${misplaced} goes with the command "weights".`);
  return serve(values.port, values.host);
}

await run().catch((error: NodeJS.ErrnoException) => {
  const isUsage = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS');
  console.error(isUsage ? `${error.message.split('. ')[0]}\nSee qkv-atlas --help.` : error.message);
  process.exitCode = isUsage ? 2 : 1;
});
