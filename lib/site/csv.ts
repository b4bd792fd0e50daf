/** Without it at the start, Excel misreads all that is not ASCII. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** Marks text that a spreadsheet would take for a formula. */
export function asPlainText(text: string): string {
  return /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
}
