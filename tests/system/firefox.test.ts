// The main flows in Firefox, over WebDriver BiDi, against the site in out/.
import puppeteer from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { findOnPath } from '@/scripts/find-on-path';
import { startHost } from '../host';

const PATIENCE = { timeout: 60_000, interval: 200 };
let browser, host, page, faults;

beforeAll(async () => {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox']);
  if (!executablePath)
    throw new Error('No Firefox was found. Install it, or set FIREFOX_PATH to its executable.');
  host = await startHost('out');
  browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1440, height: 900 },
  });
});
afterAll(async () => {
  await browser?.close();
  host?.stop();
});
beforeEach(async () => {
  page = await browser.newPage();
  faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
});
afterEach(async () => {
  await page.close();
  // Firefox lays out a formula that has only half arrived, and complains of it. The last test checks whole ones.
  expect(faults.filter((fault) => !fault.startsWith('Invalid markup: Incorrect number of children'))).toEqual(
    [],
  );
});

const named = (name) => `[aria-label="${name}"]`;
const textOf = (selector) =>
  expect.poll(() => page.$eval(selector, (element) => element.textContent), PATIENCE);
const press = (label, within = 'main') =>
  page.locator(`${within} button::-p-text(${label})`).setTimeout(PATIENCE.timeout).click();

async function open(path) {
  await page.goto(host.origin + path);
  await page.waitForSelector('html[data-ready]');
}

async function type(selector, text) {
  await page.$eval(selector, (field) => (field.focus(), field.select()));
  await page.keyboard.type(text);
}

async function downloadJson() {
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => ((window.saved = blob), '#');
    HTMLAnchorElement.prototype.click = () => undefined;
  });
  await press('Download JSON');
  await page.waitForFunction('window.saved');
  return JSON.parse(await page.evaluate('window.saved.text()'));
}

it('drags, nudges and edits the worked example', async () => {
  await open('/');
  const { x, y, width } = await (await page.$(named('Tip of x'))).boundingBox();
  const unit = await page.$eval('[data-plane-span]', (plane) => plane.offsetWidth / plane.dataset.planeSpan);
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + unit, y + width / 2 + unit, { steps: 5 });
  await page.mouse.up();
  await textOf(named('Query vector')).toBe('(2, 3)');
  await page.keyboard.press('ArrowUp');
  await textOf(named('Query vector')).toBe('(2, 3.5)');
  await type(named('Input vector, entry 1'), 'sqrt(9)');
  await textOf(named('Query vector')).toBe('(3, 4.5)');
});

it('checks an exercise and remembers it', async () => {
  await open('/#compose-two-maps');
  for (const [index, cell] of (await page.$$('#compose-two-maps input[type=text]')).entries())
    await cell.type('1113'[index]);
  await press('Check', '#compose-two-maps');
  await textOf('#compose-two-maps [role=status]').toMatch(/^Correct/);
  await open('/exercises/');
  await textOf('#compose-two-maps').toContain('Solved');
});

it('opens a playground link', async () => {
  await open('/playground/#v=1&x=1,2;0,1&wq=3,0;0,3');
  await expect
    .poll(() => page.$eval(named('Query matrix, row 1, column 1'), ({ value }) => value), PATIENCE)
    .toBe('3');
  expect((await downloadJson()).q).toEqual([
    [3, 6],
    [0, 3],
  ]);
});

it('does an assignment, and grades its hand-in', async () => {
  await open('/assignment/#v=1&x=1,2&wq=1,0;1,1&ask=q');
  await page.locator('input[autocomplete=name]').fill('Student 1');
  await page.waitForSelector('table input');
  for (const [index, cell] of (await page.$$('table input')).entries()) await cell.type('13'[index]);
  await page.click('main summary');
  const text = await (await page.waitForSelector('textarea')).evaluate(({ value }) => value);
  await open('/teach/');
  await page.locator(named('Hand-ins as text')).click();
  await page.evaluate((pasted) => document.execCommand('insertText', false, pasted), text);
  await press('Add the text');
  await textOf(`${named('By student')} tbody`).toBe('Student 11✓Edit');
});

it('switches to GPT-2, and matches Transformer Explainer’s published weight in the lab', async () => {
  await open('/');
  await page.click(named('GPT-2'));
  await textOf('figure').toContain('the starter set');
  await open('/gpt2/#v=1&text=Data%20visualization%20empowers%20users%20to');
  expect((await downloadJson()).weights[0][5][0]).toBeCloseTo(0.24696, 4);
});

it('opens the chapters without a fault or a sideways scroll on a phone', async () => {
  await open('/learn/');
  await page.setViewport({ width: 390, height: 844 });
  for (const path of await page.$$eval('main ol a', (links) => links.map(({ pathname }) => pathname))) {
    await open(path);
    expect(
      await page.$$eval(':is(msub, msup, mfrac):not(:has(> :nth-child(2):last-child))', (all) => all.length),
      path,
    ).toBe(0);
    expect(await page.$$eval('main [role=alert]', (alerts) => alerts.length), path).toBe(0);
    expect(await page.$eval('html', (html) => html.scrollWidth - html.clientWidth), path).toBe(0);
  }
});
