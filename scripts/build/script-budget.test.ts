import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { checkBudgets, weighPages } from './script-budget';

it('fails a chapter at a weight that another page may have', () => {
  const site = mkdtempSync(join(tmpdir(), 'budget-'));
  onTestFinished(() => rmSync(site, { recursive: true }));
  const html =
    '<script src="/_next/static/chunks/a.js"></script><link rel="preload" href="/_next/static/chunks/b.js"><script src="/_next/static/chunks/old.js" noModule=""></script>';
  // Random bytes do not compress, so their gzipped size is known.
  const files = {
    'index.html': html,
    'teach/index.html': html,
    '_next/static/chunks/a.js': randomBytes(200_000),
    '_next/static/chunks/b.js': randomBytes(30_000),
  };
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(site, file)), { recursive: true });
    writeFileSync(join(site, file), content);
  }
  const [home, teach] = weighPages(site);
  expect(home.kilobytes).toBeCloseTo(230, 0);
  expect(() => checkBudgets([home])).toThrow(/^\/ loads 230\.\d kB .* 220 kB/);
  expect(() => checkBudgets([teach])).not.toThrow();
});
