// How the two models are offered, so that the sizes on their buttons tell them apart.
import { formatBytes } from '@/lib/numbers/bytes';
import type { DownloadOffer, Precision } from '../provenance';

export interface OfferChoice {
  name: string;
  /** Missing where either model needs the same, so that there is nothing to choose. */
  precision?: Precision;
  downloads: readonly DownloadOffer[];
}

export interface OfferWording {
  choices: OfferChoice[];
  /** Set where the buttons give what is kept, and not what is downloaded. */
  download?: string;
}

/** A light model that is made here from the exact weights saves less of the download than this. */
const LEAST_SAVING = 0.1;

export function wordOffers(offers: readonly DownloadOffer[]): OfferWording {
  const [light, exact] = ['light', 'exact'].map((name) => offers.find(({ precision }) => precision === name));
  const choices = (size: (offer: DownloadOffer) => string): OfferChoice[] =>
    offers.map((offer) => ({
      name: `${offer.bytes > 0 ? `${size(offer)}:` : 'Use'} the ${offer.precision} model`,
      precision: offer.precision,
      downloads: [offer],
    }));
  const byDownload = { choices: choices(({ bytes }) => `Load ${formatBytes(bytes)}`) };
  if (!light?.bytes || !exact?.bytes) return byDownload;

  const [lightSize, exactSize] = [light, exact].map(({ bytes }) => formatBytes(bytes));
  if (lightSize !== exactSize && Math.abs(light.bytes - exact.bytes) > LEAST_SAVING * exact.bytes)
    return byDownload;
  if (formatBytes(light.keptBytes) !== formatBytes(exact.keptBytes))
    return {
      choices: choices(({ keptBytes }) => `Load and keep ${formatBytes(keptBytes)}`),
      download: `Either model is a download of about ${formatBytes(Math.max(light.bytes, exact.bytes))}.`,
    };
  return lightSize === exactSize
    ? { choices: [{ name: `Load ${exactSize}: the missing weights`, downloads: offers }] }
    : byDownload;
}
