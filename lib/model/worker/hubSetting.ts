import { readStored, writeStored } from '@/lib/site/storage';
import { inputError } from '../problem';
import { DEFAULT_HUB } from '../weights/hub';

const STORAGE_KEY = 'qkv-atlas:hub';
/** HF_ENDPOINT, as it was when the site was built. */
const SITE_HUB = process.env.NEXT_PUBLIC_HF_ENDPOINT || DEFAULT_HUB;

/** Without storage, the reader's choice lasts here until the page is closed. */
let chosen: string | undefined;

export function readHubSetting(): string {
  chosen ??= readStored('localStorage', STORAGE_KEY);
  return chosen || SITE_HUB;
}

/** An empty address goes back to the site's own setting. */
export function writeHubSetting(typed: string): void {
  const address = typed.trim();
  if (address && !(/^https?:\/\//i.test(address) && URL.canParse(address))) {
    throw inputError(`“${address}” is not a web address. It should look like ${DEFAULT_HUB}.`);
  }
  chosen = address;
  writeStored('localStorage', STORAGE_KEY, address);
}
