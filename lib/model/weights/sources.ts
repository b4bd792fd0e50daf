import { weightsError } from '../problem';
import type { Precision } from '../provenance';
import { type Checkpoint, openCheckpoint } from './checkpoint';
import { type Host, PATIENCE, type Patience, fetchBytes, unreachable } from './http';
import { hubFileUrl } from './hub';
import type { Inventory } from './inventory';
import { type Piece, bytesOf, fileNameOf } from './pieces';
import type { PieceSource, Transfer } from './source';

/** Shares one attempt among callers, and forgets it if it fails. */
function untilItWorks<A extends unknown[], T>(
  attempt: (...input: A) => Promise<T>,
): (...input: A) => Promise<T> {
  let outcome: Promise<T> | undefined;
  return (...input) =>
    (outcome ??= attempt(...input).catch((error: unknown) => {
      outcome = undefined;
      throw error;
    }));
}

/** Some pieces in a folder of the site. They are small and fetched whole, so its host need not honour Range. */
function folderSource(folder: string, pieces: readonly Piece[], host: Host, patience: Patience): PieceSource {
  const names = new Set(pieces.map(({ name }) => name));
  return {
    origin: 'starter',
    name: host.name,
    has: async ({ name }) => names.has(name),
    read: (piece, transfer) =>
      fetchBytes({ url: folder + fileNameOf(piece), host, length: bytesOf(piece), patience, ...transfer }),
  };
}

/** A copy can be added after the site is built, so the site is asked whether it has it. */
function copySource(
  folder: string,
  inventory: Inventory,
  precision: Precision,
  host: Host,
  patience: Patience,
): PieceSource {
  const files = folderSource(folder, inventory.copy(precision), host, patience);
  const isThere = untilItWorks(async () => {
    const response = await fetch(folder + inventory.manifest(precision), {
      cache: 'no-store',
      signal: AbortSignal.timeout(patience.stallMs),
    }).catch(() => Promise.reject(unreachable(host.name)));
    // Some hosts answer any unknown address with a page.
    return response.ok && (await response.text()).includes(inventory.published.sha256);
  });
  return { ...files, origin: 'site', has: async (piece) => (await files.has(piece)) && isThere() };
}

function hubSource(hub: string, inventory: Inventory, patience: Patience): PieceSource {
  const { published, config } = inventory;
  const host: Host = { name: new URL(hub).host };
  const name = `The file on ${host.name}`;
  const open = untilItWorks(async (transfer: Transfer): Promise<Checkpoint> => {
    const checkpoint = await openCheckpoint(
      {
        name,
        read: (start, length, ofRange) =>
          fetchBytes({ url: hubFileUrl(hub, published.name), host, start, length, patience, ...ofRange }),
      },
      inventory,
      transfer,
    );
    if (checkpoint.layers !== config.layers)
      throw weightsError(`${name} is not ${published.name}: it has ${checkpoint.layers} layers.`);
    return checkpoint;
  });
  return {
    origin: 'hub',
    name: host.name,
    has: async ({ isLight }) => !isLight,
    read: async (piece, transfer) => (await open(transfer)).read(piece, transfer),
  };
}

/** In the order they are tried. `weightsUrl` is the site's `weights/` folder. */
export function networkSources(
  inventory: Inventory,
  weightsUrl: string,
  hub: string,
  patience = PATIENCE,
): PieceSource[] {
  const site: Host = { name: 'this site' };
  return [
    folderSource(`${weightsUrl}starter/`, inventory.starter(), site, patience),
    folderSource(
      `${weightsUrl}tokens/`,
      inventory.packing.starter ? inventory.lightTokens : [],
      site,
      patience,
    ),
    copySource(`${weightsUrl}full/`, inventory, 'exact', site, patience),
    copySource(`${weightsUrl}full/`, inventory, 'light', site, patience),
    hubSource(hub, inventory, patience),
  ];
}
