import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { buildKernel } from './kernel';
import { writeServiceWorker } from './offline';
import { addPreviewTags, readOrigin } from './previews';
import { checkBudgets, weighPages } from './script-budget';
import { writeSearchIndex } from './search';

const { values } = parseArgs({
  options: {
    'base-path': { type: 'string', default: process.env.BASE_PATH ?? '' },
    origin: { type: 'string', default: process.env.SITE_ORIGIN ?? '' },
    out: { type: 'string', default: 'out' },
  },
});

const origin = readOrigin(values.origin);

buildKernel();
const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
const { status } = spawnSync(process.execPath, [next, 'build'], {
  stdio: 'inherit',
  env: {
    ...process.env,
    NEXT_TELEMETRY_DISABLED: '1',
    BASE_PATH: values['base-path'],
    SITE_DIRECTORY: values.out,
  },
});
if (status !== 0) process.exit(status ?? 1);

addPreviewTags(values.out, origin);
await writeSearchIndex(values.out);
await writeServiceWorker(values.out);
checkBudgets(weighPages(values.out));
console.log(`The site is in ${values.out}/, and every page is within its script budget.`);
