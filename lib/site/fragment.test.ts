import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFragment, writeFragment } from './fragment';

test('any value comes back from a link, also from one that was copied out of HTML', () => {
  const value = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('a&amp;b', '1+2', '%2C'));
  fc.assert(
    fc.property(value, (text) => {
      const link = writeFragment([['text', text]]);
      for (const copy of [link, link.replaceAll('&', '&amp;')])
        expect(readFragment(copy).get('text')).toBe(text);
    }),
  );
});
