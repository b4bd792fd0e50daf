import { download } from '@/lib/site/download';

export type DownloadOutcome = 'started' | 'forbidden' | 'unknown';

/** The Navigation API. It is missing in older browsers, and has no entry in a frame that is denied its origin. */
type Navigating = { navigation?: EventTarget & { currentEntry: unknown } };

/** A sandboxed frame drops a download without an error. The only sign is that no `navigate` event announces it. */
export function watchedDownload(...file: Parameters<typeof download>): DownloadOutcome {
  const { navigation } = window as Navigating;
  let wasAnnounced = false;
  const hear = (): void => {
    wasAnnounced = true;
  };
  navigation?.addEventListener('navigate', hear);
  download(...file);
  navigation?.removeEventListener('navigate', hear);
  if (wasAnnounced || window === top) return 'started';
  return navigation?.currentEntry ? 'forbidden' : 'unknown';
}
