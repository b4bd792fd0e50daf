import fc from 'fast-check';

/** Quarters from −5 to 5: sums and products of them are exact in floating point. */
export const anyEntry = fc.integer({ min: -20, max: 20 }).map((quarters) => quarters / 4);
export const anyVector = (length) => fc.array(anyEntry, { minLength: length, maxLength: length });
export const anyMatrix = (rows, columns) =>
  fc.array(anyVector(columns), { minLength: rows, maxLength: rows });
