/** A whole number written in digits alone, if it lies within these bounds. */
export function readWhole(text: string, least: number, most: number): number | undefined {
  const value = Number(text);
  return /^\s*\d+\s*$/.test(text) && value >= least && value <= most ? value : undefined;
}

/** The same, as a reader types it: perhaps with its thousands set apart, or in full-width digits. */
export function readTypedWhole(text: string, least: number, most: number): number | undefined {
  const typed = text.replace(/[０-９，\s]/g, (mark) => mark.normalize('NFKC')).trim();
  const isGrouped = /^[1-9]\d{0,2}([, ]\d{3})+$/.test(typed);
  return readWhole(isGrouped ? typed.replace(/\D/g, '') : typed, least, most);
}
