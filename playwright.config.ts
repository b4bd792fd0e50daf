import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-chromium';

const port = process.env.TEST_PORT ?? '4817';
/** Set SITE_URL to test a site that is already running, such as `npm run dev`. */
const runningSite = process.env.SITE_URL;
const baseURL = runningSite ?? `http://127.0.0.1:${port}`;

const DISABLED_FEATURES = [
  // Each test's window would otherwise start these renderers, which cost it more than a second.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // The flag replaces Playwright's own, so these repeat what the tests need from that.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
];

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: runningSite ? 1 : 2,
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      // A made-up name for loopback is the only way to get a page that is not a secure context. No other name resolves.
      args: [
        '--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
        `--disable-features=${DISABLED_FEATURES}`,
      ],
    },
  },
  webServer: runningSite
    ? undefined
    : { command: `npx tsx scripts/cli/main.ts --port ${port}`, url: baseURL },
});
