/** A whole number written in digits alone, if it lies within these bounds. */
export function readWhole(text: string, least: number, most: number): number | undefined {
  const value = Number(text);
  return /^\s*\d+\s*$/.test(text) && value >= least && value <= most ? value : undefined;
}
