import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import 'katex/dist/katex.min.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/prose.css';
import { Startup } from '@/components/site/Startup';
import { MEND_DOUBLE_SLASHES } from '@/lib/site/paths';
import { WATCH_STARTUP } from '@/lib/site/startup';
import { APPLY_SAVED_THEME } from '@/lib/site/theme';
import { inter, sourceSerif } from './fonts';

export const metadata: Metadata = {
  title: { default: 'QKV Atlas', template: '%s · QKV Atlas' },
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en-GB" className={`${sourceSerif.variable} ${inter.variable}`} suppressHydrationWarning>
      <head>
        <script
          dangerouslySetInnerHTML={{ __html: MEND_DOUBLE_SLASHES + APPLY_SAVED_THEME + WATCH_STARTUP }}
        />
      </head>
      <body>
        <Startup>{children}</Startup>
      </body>
    </html>
  );
}
