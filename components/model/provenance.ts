// Where a result came from, in words.
import type { Origin, Provenance } from '@/lib/model/provenance';
import { formatCount } from '@/lib/numbers/format';
import { listed } from '@/lib/site/words';

const ORIGIN_NAMES: Partial<Record<Origin, string>> = {
  starter: 'the starter set',
  site: 'this site’s own copy',
  hub: 'the Hugging Face hub',
  file: 'your file',
};
const MOST_TOKENS_NAMED = 6;

export function describeSource({ model, origins, precision, rounded }: Provenance): string {
  if (origins.includes('recording')) return `${model.name} (exact: float32)`;
  const names = Object.entries(ORIGIN_NAMES).filter(([origin]) => origins.includes(origin as Origin));
  const source = `${model.name}, with weights from ${listed(names.map(([, name]) => name))}`;
  if (rounded) return `${source} (light: some embeddings are rounded)`;
  return `${source} (${precision === 'light' ? 'light: rounded to 8 bits' : 'exact: float32'})`;
}

export function nameTokens(labels: readonly string[]): string {
  const named = labels.slice(0, MOST_TOKENS_NAMED).map((label) => `“${label}”`);
  if (labels.length > named.length) named.push(`${formatCount(labels.length - named.length)} more`);
  return listed(named);
}
