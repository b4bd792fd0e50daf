import type { MDXComponents } from 'mdx/types';
import { Predict } from '@/components/article/Predict';
import { Sym } from '@/components/article/Sym';
import { Further, Note, Pitfall, Table, Token, linkableHeading } from '@/components/article/blocks';
import { SiteLink } from '@/components/ui/SiteLink';

const components = {
  a: SiteLink,
  h2: linkableHeading('h2'),
  h3: linkableHeading('h3'),
  table: Table,
  Further,
  Note,
  Pitfall,
  Predict,
  Sym,
  Token,
};

export function useMDXComponents(): MDXComponents {
  return components;
}
