// What must hold on every page.
import { htmlOf, routesOf, filesOf } from '@/scripts/build/site-files';
import { CHAPTERS } from '@/content/chapters';
import { solveAnExercise } from './flows';
import { expect, expectAccessible, open, openUnfolded, test } from './test';

const ROUTES = routesOf('out');
const PAGES = [...ROUTES.filter((route) => !route.startsWith('/embed/')), '/nowhere/'];

for (const route of [...PAGES, '/embed/three-maps/', '/embed/compose-two-maps/', '/embed/playground/']) {
  test(`${route} passes axe in both themes, and fits 320 px`, { tag: '@sweep' }, async ({ page }) => {
    test.slow();
    await openUnfolded(page, route);
    if (route === '/gpt2/') await expect(page.getByRole('button', { name: 'Download JSON' })).toBeEnabled();
    await expect(page.locator('body')).not.toContainText(
      /NaN|undefined|\[object|[-−]0(?![.,\d])|\d\.\d*0{9}/,
      { useInnerText: true },
    );
    await expectAccessible(page);

    await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
    await page.setViewportSize({ width: 320, height: 640 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
}

test('every page has its own title, a description and a preview, and no link is dead', async ({ page }) => {
  const pages = await page.evaluate(
    (sources) =>
      sources.map(([route, html]) => {
        const parsed = new DOMParser().parseFromString(html, 'text/html');
        return {
          route,
          title: parsed.title,
          description: parsed.querySelector('meta[name=description]')?.content,
          preview: parsed.querySelector('meta[property="og:image"]')?.content,
          ids: [...parsed.querySelectorAll('[id]')].map(({ id }) => id),
          links: [...parsed.querySelectorAll('a[href]')].map((link) => link.getAttribute('href')),
        };
      }),
    ROUTES.map((route) => [route, htmlOf('out', route)]),
  );
  const files = new Set(filesOf('out'));
  const isLive = (href, from) => {
    const { origin, pathname, hash } = new URL(href, `http://site.test${from}`);
    if (origin !== 'http://site.test' || files.has(pathname.slice(1))) return true;
    const target = pages.find(({ route }) => route === pathname);
    const keys = new URLSearchParams(hash.slice(1));
    const id = keys.has('figure')
      ? `figure-${keys.get('figure')}`
      : hash.includes('=')
        ? ''
        : decodeURIComponent(hash.slice(1));
    return target !== undefined && (id === '' || target.ids.includes(id));
  };

  expect(
    pages.flatMap(({ route, links }) =>
      links.filter((href) => !isLive(href, route)).map((href) => `${route} → ${href}`),
    ),
  ).toEqual([]);
  expect(pages.filter(({ title, description }) => !title || !description).map(({ route }) => route)).toEqual(
    [],
  );
  expect(pages.filter(({ preview }) => !files.has(preview?.slice(1))).map(({ route }) => route)).toEqual([]);
  const titles = pages.filter(({ route }) => PAGES.includes(route)).map(({ title }) => title);
  expect(titles).toEqual([...new Set(titles)]);
  expect(
    pages.flatMap(({ route, ids }) =>
      ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `${route}#${id}`),
    ),
  ).toEqual([]);
});

test('no line starts with the full stop or comma that follows mathematics', async ({ page }) => {
  await open(page, '/learn/glossary/');
  const marks = await page.evaluate(() => {
    // At no width at all, a line breaks wherever it may.
    document.querySelector('main').style.cssText = 'width: 0; overflow-wrap: normal';
    return [...document.querySelectorAll('.katex')]
      .filter(({ nextSibling }) => /^[.,]/.test(nextSibling?.textContent))
      .map((maths) => {
        const mark = new Range();
        mark.selectNodeContents(maths.nextSibling);
        const lastBox = [...maths.querySelectorAll('.base')].at(-1).getBoundingClientRect();
        return { text: maths.textContent, isAfter: mark.getClientRects()[0].left >= lastBox.right - 1 };
      });
  });
  expect(marks.length).toBeGreaterThan(5);
  expect(marks.filter(({ isAfter }) => !isAfter)).toEqual([]);
});

test('the theme that the reader picks outlasts the page', async ({ page }) => {
  await open(page, '/');
  await page.getByRole('button', { name: 'Use the dark theme' }).click();
  await open(page, '/learn/');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 22, 27)');
});

test('one failing figure leaves the rest of its page working', async ({ page }) => {
  await openUnfolded(page, '/');
  // Drawing this one number throws, as a bug in a figure would.
  await page.evaluate(() => {
    const { toFixed } = Number.prototype;
    Number.prototype.toFixed = function (digits) {
      if (this.valueOf() === 77) throw new Error('A planted fault.');
      return toFixed.call(this, digits);
    };
  });
  const figure = page.getByRole('figure', { name: 'Two steps, one map' });
  await figure.getByRole('textbox', { name: 'Starting vector, entry 1' }).fill('77');
  await expect(figure.getByRole('alert')).toContainText('A planted fault.');

  await page.getByRole('textbox', { name: 'Input vector, entry 1' }).fill('2');
  await expect(page.getByRole('status', { name: 'Query vector' })).toHaveText('(2, 4)');
  await figure.getByRole('button', { name: 'Start it again' }).click();
  await expect(figure.getByRole('status', { name: 'Or both in one step' })).toHaveText('(−1, 2)');
});

test('with reduced motion, Play goes straight to the end', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '/#v=1&figure=three-maps&t=0');
  const value = page.getByRole('status', { name: 'Value vector' });
  await expect(value).toHaveText('(1, 2)');
  await value.evaluate((output) => {
    window.shown = [];
    new MutationObserver(() => window.shown.push(output.textContent)).observe(output, {
      characterData: true,
      childList: true,
      subtree: true,
    });
  });
  await page.getByRole('figure').first().getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => page.evaluate(() => window.shown)).toEqual(['(3, 4)']);
});

test('axe is clean with a solved exercise, a bad cell and a revealed prediction, in both themes @sweep', async ({
  page,
}) => {
  await solveAnExercise(page, '');
  await page.getByRole('button', { name: 'All three rotate' }).click();
  await page.getByRole('textbox', { name: 'Input vector, entry 1' }).fill('1/0');
  await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expectAccessible(page);
  }
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });
  test('every chapter shows its figures with a result, its mathematics and its predictions’ answers @sweep', async ({
    page,
  }) => {
    for (const { path } of CHAPTERS) {
      await page.goto(path);
      const figures = page.locator('figure[id^=figure-]:visible');
      expect(await figures.count(), path).toBeGreaterThanOrEqual(2);
      await expect(figures.filter({ hasNot: page.locator('output, noscript') }), path).toHaveCount(0);
      await expect(page.locator('math').first(), path).toBeAttached();
      await expect(page.locator('[class*=unrevealed]:visible').first(), path).toBeVisible();
    }
  });
});
