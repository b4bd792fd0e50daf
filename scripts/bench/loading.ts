import type { Browser } from '@playwright/test';
import { greatest, groups } from 'd3-array';
import { weighPages } from '../build/script-budget';
import type { Measurement } from './measure';

export function benchScripts(site: string): Measurement[] {
  const pages = weighPages(site);
  const kinds = groups(pages, ({ route, budget }) =>
    route === '/' ? '`/`' : budget === 220 ? 'the heaviest other chapter' : 'the heaviest other page',
  );
  return kinds.map(([kind, members]) => {
    const { route, kilobytes, budget } = greatest(members, (page) => page.kilobytes) ?? members[0];
    return {
      what: `Scripts, gzipped: ${kind}`,
      target: `${budget} kB`,
      measured: `${kilobytes.toFixed(0)} kB${route === '/' ? '' : ` (\`${route}\`)`}`,
      holds: kilobytes <= budget,
    };
  });
}

const ADD_UP_SHIFTS = `window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (window.shifted += entry.value)))
  .observe({ type: 'layout-shift', buffered: true });`;

/** A first visit on a slow line, so that fonts and scripts arrive after the first paint. */
export async function benchLayoutShift(
  browser: Browser,
  siteUrl: string,
  routes: readonly string[],
): Promise<Measurement[]> {
  const results: { name: string; shift: number }[] = [];
  for (const viewport of [
    { width: 1440, height: 900 },
    { width: 390, height: 844 },
  ]) {
    for (const route of routes) {
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      const session = await page.context().newCDPSession(page);
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 80,
        downloadThroughput: 1.25e6,
        uploadThroughput: 1.25e6,
      });
      await page.addInitScript(ADD_UP_SHIFTS);
      await page.goto(siteUrl + route, { waitUntil: 'networkidle' });
      // The lab goes on loading in a worker, which the page's own idleness does not show.
      if (route === '/gpt2/') await page.locator('button:enabled', { hasText: 'Download JSON' }).waitFor();
      results.push({
        name: `\`${route}\` at ${viewport.width} px`,
        shift: await page.evaluate<number>('window.shifted'),
      });
      await page.close();
    }
  }
  const worst = greatest(results, ({ shift }) => shift) ?? results[0];
  const over = results
    .filter(({ shift }) => shift >= 0.02)
    .map(({ name, shift }) => `${name} ${shift.toFixed(3)}`);
  return [
    {
      what: 'Layout shift while a page loads',
      target: 'under 0.02',
      measured: `worst ${worst.shift.toFixed(3)} (${over.join('; ') || worst.name})`,
      holds: over.length === 0,
    },
  ];
}
