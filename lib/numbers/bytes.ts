import { formatCount } from './format';

/** A size in decimal units: `49 kB`, `7.1 MB`, `548 MB`, `1.07 GB`. */
export function formatBytes(bytes: number): string {
  if (bytes < 999_500) return `${Math.ceil(bytes / 1e3)} kB`;
  if (bytes >= 999_500_000) return `${formatCount(Math.round(bytes / 1e7) / 100)} GB`;
  return `${(bytes / 1e6).toFixed(bytes < 1e8 ? 1 : 0)} MB`;
}
