import { readFile } from 'node:fs/promises';
import { test as base, expect, open } from '../browser/test';
import { startHub } from './mockHub';

/** The site as if deployed with the starter set alone, whatever has been added to it, and a hub on loopback. */
export const test = base.extend({
  hubFile: [undefined, { option: true }],
  hubModel: [undefined, { option: true }],
  hub: [
    async ({ context, hubFile, hubModel }, use) => {
      const hub = await startHub(hubFile, hubModel);
      await context.route('**/weights/full/**', (route) => route.fulfill({ status: 404 }));
      await context.addInitScript(
        (url) => localStorage.setItem('qkv-atlas:hub', localStorage.getItem('qkv-atlas:hub') ?? url),
        hub.url,
      );
      await use(hub);
      await hub.close();
    },
    { auto: true },
  ],
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const sentence = (page, number = 1) => page.getByRole('textbox', { name: `Sentence ${number}` });
export const output = (page, name) => page.getByRole('status', { name, exact: true });
export const alertOn = (page) => page.getByRole('main').getByRole('alert');
export const openPanel = (page, title) => page.locator('summary', { hasText: title }).click();
export const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
/** One of the choices under the head's last tab. */
export async function lookInto(page, detail) {
  await openTab(page, 'The numbers');
  await page.getByRole('combobox', { name: 'Detail' }).selectOption(detail);
}
export async function typeWord(page, name, text) {
  const field = page.getByRole('combobox', { name });
  await field.fill(text);
  await field.press('Enter');
}
export const settled = (page) => expect(button(page, 'Download JSON')).toBeEnabled({ timeout: 60_000 });

export async function openLab(page, texts, rest = '') {
  await open(page, `/gpt2/#v=1${texts.map((text) => `&text=${encodeURIComponent(text)}`).join('')}${rest}`);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 60_000 }),
    button(page, name).click(),
  ]);
  return readFile(await download.path());
}

export async function downloadedJson(page) {
  return JSON.parse((await downloaded(page, 'Download JSON')).toString());
}

export function gpt2Worker(page) {
  return page.workers().at(-1);
}
