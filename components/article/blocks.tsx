import { slug as anchorOf } from 'github-slugger';
import type { ComponentProps, ReactNode } from 'react';
import { Scroller } from '@/components/ui/layout';
import { Fold } from './Fold';
import styles from './article.module.css';

interface Props {
  children: ReactNode;
}

function Block({ tag, className, children }: Props & { tag: ReactNode; className: string }): ReactNode {
  return (
    <div className={className}>
      <p className={styles.tag}>{tag}</p>
      {children}
    </div>
  );
}

/** Matter off the main path. Its title gives its anchor, unless it keeps an earlier one as `id`. */
export function Further({
  title,
  id = anchorOf(title),
  tag = 'Going further',
  children,
}: Props & { title: string; id?: string; tag?: string }): ReactNode {
  return (
    <Fold id={id} className={styles.further}>
      <summary>
        <h2>
          <span className={styles.furtherTag}>{tag}</span> {title}
        </h2>
      </summary>
      <div className="prose">{children}</div>
    </Fold>
  );
}

export function Pitfall({ title, children }: Props & { title: string }): ReactNode {
  return (
    <Block tag={`Pitfall: ${title}`} className={styles.pitfall}>
      {children}
    </Block>
  );
}

export function Note({ title, children }: Props & { title: string }): ReactNode {
  return (
    <Block tag={title} className={styles.note}>
      {children}
    </Block>
  );
}

export function linkableHeading(Tag: 'h2' | 'h3'): (props: ComponentProps<'h2'>) => ReactNode {
  return function Heading({ id, children }) {
    return (
      <Tag id={id}>
        <a href={`#${id}`} className={styles.anchor}>
          {children}
        </a>
      </Tag>
    );
  };
}

export function Table({ children }: ComponentProps<'table'>): ReactNode {
  return (
    // The wrapper takes the text column's width, which the scroller's own limit would override.
    <div>
      <Scroller name="Table">
        <table className={styles.table}>{children}</table>
      </Scroller>
    </div>
  );
}

/** A token that the prose names. It has to match the figure, so a browser's translator leaves it alone. */
export function Token({ children }: { children: ReactNode }): ReactNode {
  return <em translate="no">{children}</em>;
}
