import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findOnPath } from './find-on-path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The browser named by CHROMIUM_PATH, else one on PATH, else Playwright's own, downloaded if need be. */
export function findChromium(): string {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROMIUM_PATH is set to ${chosen}, but no such file exists.`);
    return chosen;
  }
  const found = findOnPath(NAMES) ?? [MAC_CHROME, chromium.executablePath()].find(existsSync);
  if (found) return found;

  spawnSync('npx playwright install chromium --no-shell', { stdio: 'inherit', shell: true });
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  throw new Error(
    'No Chromium was found, and downloading one failed. Install Chromium or Chrome ' +
      '(on Debian: apt-get install chromium), or set CHROMIUM_PATH to its executable.',
  );
}
