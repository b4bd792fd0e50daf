/** The text of a file that the reader chose, or nothing if the browser could not read it. */
export function readFile(file: File): Promise<string | undefined> {
  // Unlike file.text(), a FileReader heeds the byte-order mark of the UTF-16 that Excel and PowerShell write.
  const reader = new FileReader();
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : undefined);
    reader.readAsText(file);
  });
}
