import type { MetadataRoute } from 'next';
import { sitePath } from '@/lib/site/paths';

export const dynamic = 'force-static';

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: 'QKV Atlas',
    short_name: 'QKV Atlas',
    description: 'A transformer’s queries, keys and values as linear maps, from a 2×2 example to GPT-2.',
    start_url: sitePath('/'),
    scope: sitePath('/'),
    display: 'standalone',
    background_color: '#fcfbf8',
    theme_color: '#fcfbf8',
    icons: [192, 512].map((size) => ({
      src: sitePath(`/icons/icon-${size}.png`),
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  };
}
