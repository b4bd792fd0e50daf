/** Why a paste cannot be taken. The message is for the reader. */
export class Refusal extends Error {}

export const MISSING_VALUE = /^(?:[-+]?(?:nan|inf(?:inity)?)|n\/?a|null|none|#[A-Z/0]+[!?]?)$/i;
export const ELLIPSIS = /\.{3}|[…⋯⋮⋱]|\\[cdlv]?dots/;

export function elided(row: number): Refusal {
  return new Refusal(
    `Row ${row} has “...” where numbers were left out. Print the whole matrix, for instance with .tolist(), and copy that.`,
  );
}

/** A factor or a transpose outside the brackets would change every number, so it is never passed over. */
export function checkSurroundings(before: string, after: string): void {
  const lead =
    before
      .slice(-80)
      .split(/[\n=:]/)
      .at(-1) ?? '';
  if (
    /^\s*-|[*/@]|^[\s(]*[\d.]+\s*$|\\[dt]?frac|\\sqrt/.test(lead.replace(/^[\s$&]+|\\begin\{\w+\*\}/g, ''))
  ) {
    throw new Refusal(
      'There is a factor before row 1, outside the matrix. Multiply it in, or copy the matrix alone.',
    );
  }
  if (/^[ )]*(?:[-+*/@'^]|\.[A-Z'*/^]|\.(?:t\(|transpose|reshape|view|permute))/.test(after)) {
    throw new Refusal(
      'There is a transpose or another operation after the last row. Carry it out, or copy the matrix alone.',
    );
  }
}
