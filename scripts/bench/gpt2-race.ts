import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser } from '@playwright/test';
import { build } from 'esbuild';
import { formatCount } from '@/lib/numbers/format';
import type { Race } from './gpt2-race.browser';
import type { Measurement } from './measure';

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export async function benchProjection(browser: Browser, siteUrl: string): Promise<Measurement[]> {
  const { outputFiles } = await build({
    entryPoints: [fromHere('gpt2-race.browser.ts')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/race/**', (route) => {
    const name = basename(route.request().url());
    if (name === 'race.js')
      return route.fulfill({ contentType: 'text/javascript', body: outputFiles[0].text });
    if (!name.endsWith('.wasm'))
      return route.fulfill({ contentType: 'text/html', body: '<title>Race</title>' });
    const library = name.startsWith('ort') ? 'onnxruntime-web' : '@tensorflow/tfjs-backend-wasm';
    return route.fulfill({ path: fromHere(`../../node_modules/${library}/dist/${name}`) });
  });
  await page.goto(`${siteUrl}/race/`);
  const races = await page.evaluate<Race[]>(
    `import('./race.js').then(({ race }) => race('../weights/starter/', [64, 1024]))`,
  );
  await page.close();
  return races.map(({ rows, ours, theirs, largestDifference }) => ({
    what: `The 768 → 2304 projection, ${formatCount(rows)} rows`,
    target: 'within 1.2× of onnxruntime-web',
    measured: `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms: ${(ours / theirs).toFixed(2)}×`,
    holds: ours <= 1.2 * theirs && largestDifference < 1e-4,
  }));
}
