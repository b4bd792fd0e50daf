import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import { KeepOffline } from './KeepOffline';
import { LinkFault } from './LinkFault';
import styles from './Page.module.css';
import { SearchButton } from './SearchButton';
import { ThemeButton } from './ThemeButton';

const SECTIONS = {
  learn: 'Learn',
  exercises: 'Exercises',
  playground: 'Playground',
  gpt2: 'GPT-2',
  teach: 'Teach',
};

interface Props {
  section?: keyof typeof SECTIONS;
  /** Set in one column of prose; a child with the class `wide` or `full` reaches beyond it. */
  children: ReactNode;
}

/** The site's header and footer, round every page but the embeds. */
export function Page({ section, children }: Props): ReactNode {
  return (
    <>
      <header className={`screen-only ${styles.header}`}>
        <a href="#main" className={styles.skip}>
          Skip to the content
        </a>
        <div className={styles.bar}>
          <SiteLink href="/" className={styles.brand}>
            <span className="tone-q">Q</span>
            <span className="tone-k">K</span>
            <span className="tone-v">V</span> Atlas
          </SiteLink>
          <nav aria-label="Site" className={styles.nav}>
            {Object.entries(SECTIONS).map(([path, name]) => (
              <SiteLink key={path} href={`/${path}/`} aria-current={path === section ? 'true' : undefined}>
                {name}
              </SiteLink>
            ))}
          </nav>
          <div className={styles.buttons}>
            <SearchButton />
            <ThemeButton />
          </div>
        </div>
      </header>
      <main id="main" className={`prose ${styles.main}`}>
        <LinkFault />
        {children}
      </main>
      <footer className={`screen-only ${styles.footer}`}>
        <nav aria-label="Reference">
          <SiteLink href="/tour/">Ten-minute tour</SiteLink>
          <SiteLink href="/learn/">Contents</SiteLink>
          <SiteLink href="/learn/summary/">One-page summary</SiteLink>
          <SiteLink href="/learn/glossary/">Glossary and notation</SiteLink>
          <SiteLink href="/learn/further-reading/">Further reading</SiteLink>
        </nav>
        <p>
          QKV Atlas is free under the MIT licence. GPT-2’s weights are OpenAI’s. Everything is computed in
          your browser.
        </p>
      </footer>
      <KeepOffline />
    </>
  );
}

/** A page's title, with a line above it and an introduction below. `full` lines it up with a full-width figure. */
export function PageTitle({
  title,
  kicker,
  children,
  width,
}: {
  title: ReactNode;
  kicker?: string;
  children?: ReactNode;
  width?: 'wide' | 'full';
}): ReactNode {
  return (
    <div className={`${styles.title} ${width ?? ''}`} data-width={width}>
      {kicker && <p className={styles.kicker}>{kicker}</p>}
      <h1>{title}</h1>
      {children && <div className={styles.lede}>{children}</div>}
    </div>
  );
}
