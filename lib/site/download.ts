/** Hands the reader a file to save. */
export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file system allows 255 bytes, and a letter may take four. */
const LETTERS_A_PART = 30;

/** A file's name from the reader's own words: their letters and digits, in any script, and nothing else. */
export function fileNameOf(parts: readonly string[], ending: string): string {
  const words = parts.flatMap(
    (part) =>
      [...part]
        .slice(0, LETTERS_A_PART)
        .join('')
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [],
  );
  return `${words.join('-') || 'untitled'}.${ending}`;
}
