import { fileURLToPath } from 'node:url';
import createMDX from '@next/mdx';
import { listFigures } from './scripts/build/list-figures.js';

const root = fileURLToPath(new URL('.', import.meta.url));
const basePath = (process.env.BASE_PATH ?? '').replace(/^\/*(?=[^/])/, '/').replace(/\/+$/, '');

listFigures(root);

/** x, q, k and v keep their colour in every equation. */
const macros = {
  '\\x': '\\boldsymbol{x}',
  '\\q': '\\query{\\boldsymbol{q}}',
  '\\k': '\\key{\\boldsymbol{k}}',
  '\\v': '\\val{\\boldsymbol{v}}',
  '\\Q': '\\query{Q}',
  '\\K': '\\key{K}',
  '\\V': '\\val{V}',
  '\\WQ': '\\query{W_Q}',
  '\\WK': '\\key{W_K}',
  '\\WV': '\\val{W_V}',
  '\\T': '^{\\mathsf{T}}',
  '\\query': '\\htmlClass{tone-q}{#1}',
  '\\key': '\\htmlClass{tone-k}{#1}',
  '\\val': '\\htmlClass{tone-v}{#1}',
};

const withMDX = createMDX({
  options: {
    remarkPlugins: ['remark-gfm', 'remark-math', 'remark-custom-header-id'],
    rehypePlugins: [
      'rehype-slug',
      ['rehype-katex', { macros, trust: true, strict: false }],
      `${root}scripts/mdx/fail-on-bad-tex.js`,
      `${root}scripts/mdx/keep-punctuation.js`,
      `${root}scripts/mdx/keep-untranslated.js`,
    ],
  },
});

export default withMDX({
  output: 'export',
  // Where the export goes. The default name, .next, stands for out/.
  distDir: process.env.SITE_DIRECTORY ?? '.next',
  trailingSlash: true,
  basePath,
  env: { NEXT_PUBLIC_BASE_PATH: basePath, NEXT_PUBLIC_HF_ENDPOINT: process.env.HF_ENDPOINT ?? '' },
  turbopack: { root },
  devIndicators: false,
  // Either would have `next dev` write an AGENTS.md.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm run types` checks them; a newcomer's first build need not wait for it.
  typescript: { ignoreBuildErrors: true },
});
