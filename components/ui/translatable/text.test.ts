import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { jsx } from './jsx-runtime';

const bold = createElement('b', { key: 'bold' });

test.each([
  ['p', ['There are ', 3, false, ' keys'], '<p>There are 3 keys</p>'],
  ['p', ['Drag ', bold, ' now'], '<p><span>Drag </span><b></b><span> now</span></p>'],
  ['p', 'It reads “cat”.', '<p><span>It reads </span><span translate="no">“cat”</span><span>.</span></p>'],
  ['output', ['(', 0.5, ', 1)'], '<output translate="no">(0.5, 1)</output>'],
  ['code', 'split', '<code translate="no">split</code>'],
  ['option', 'From “cat”', '<option>From “cat”</option>'],
])('%s with %j', (tag, children, html) => {
  expect(renderToStaticMarkup(jsx(tag, { children }))).toBe(html);
});
