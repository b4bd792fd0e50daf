import { expect, test } from 'vitest';
import { literal, parseMarkup } from './markup';

test('maths has symbols with their roles, words and matrices', () => {
  expect(parseMarkup('So $W_K^T d_model softmax [1,0;−1,2]$ in `c_attn`.')).toMatchObject([
    { type: 'text', text: 'So ' },
    {
      type: 'math',
      pieces: [
        { letter: 'W', sub: 'K', sup: 'T', role: 'k' },
        { text: ' ' },
        { letter: 'd', sub: 'model', role: undefined },
        { text: ' ' },
        { type: 'plain', text: 'softmax' },
        { text: ' ' },
        {
          rows: [
            ['1', '0'],
            ['−1', '2'],
          ],
        },
      ],
    },
    { type: 'text', text: ' in ' },
    { type: 'code', text: 'c_attn' },
    { type: 'text', text: '.' },
  ]);
});

test('the reader’s own text opens no markup', () => {
  expect(parseMarkup(literal('$x$ `y`')).map(({ type }) => type)).toEqual(['text']);
});
