const BASE_PATH = process.env.NEXT_PUBLIC_BASE_PATH ?? '';

/** A path from the site's root, such as `/gpt2/`, as the host serves it: under the sub-path, if there is one. */
export function sitePath(path: string): string {
  return BASE_PATH + path;
}

/** The full address of a path from the site's root. In the browser only. */
export function siteUrl(path: string): string {
  return new URL(sitePath(path), location.origin).href;
}

/** The path of this page, however the address spells its end. In the browser only. */
export function pagePath(): string {
  return location.pathname.replace(/\/?(index\.html)?$/, '/');
}

/** Whether a host's name means the machine that uses it, so that no other can follow a link to it. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

/**
 * Runs in the page's head. The router takes `//gpt2/` for another host and blanks the page, and some hosts answer it
 * with their 404 page, so the address is asked for again with single slashes.
 */
export const MEND_DOUBLE_SLASHES = `if(location.pathname.includes('//')){stop();location.replace(location.origin+location.pathname.replace(/[/]+/g,'/')+location.search+location.hash)}`;
