// The one place that explains a file of the site's own that did not arrive.
import { siteUrl } from './paths';

/** A script or a binary of the site's own did not arrive. It is not asked for again until the page is reloaded. */
export class MissingScript extends Error {}

const PATIENCE_MS = 5000;

/** Files are named by their content. So if the site answers, it has most likely been deployed again, without this one. */
export async function missingScript(what: string): Promise<MissingScript> {
  const isSiteThere = await fetch(siteUrl('/'), {
    method: 'HEAD',
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).then(
    () => true,
    () => false,
  );
  const advice = isSiteThere
    ? 'The site has probably been updated since this page was opened. Reload the page.'
    : 'You may be offline. Connect, and reload the page.';
  return new MissingScript(`${what} could not be loaded. ${advice}`);
}

/** Whether this is the bundler's own error for an `import()` whose file did not arrive. */
export function isFailedImport(error: unknown): boolean {
  return error instanceof Error && error.name === 'ChunkLoadError';
}

/** An `import()` whose failure says why. `what` begins the sentence. */
export function imported<Module>(what: string, loading: Promise<Module>): Promise<Module> {
  return loading.catch(async (error: unknown) => {
    throw isFailedImport(error) ? await missingScript(what) : error;
  });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
