const BASE_PATH = process.env.NEXT_PUBLIC_BASE_PATH ?? '';

/** A path from the site's root, such as `/gpt2/`, as the host serves it: under the sub-path, if there is one. */
export function sitePath(path: string): string {
  return BASE_PATH + path;
}

/** The full address of a path from the site's root. In the browser only. */
export function siteUrl(path: string): string {
  return new URL(sitePath(path), location.origin).href;
}
