import type { ComponentProps, ReactNode } from 'react';
import { sitePath } from '@/lib/site/paths';

/** A plain link that knows the site's sub-path. Nothing is fetched ahead, and each page loads only its own scripts. */
export function SiteLink({ href = '', ...props }: ComponentProps<'a'>): ReactNode {
  return <a href={href.startsWith('/') ? sitePath(href) : href} {...props} />;
}
