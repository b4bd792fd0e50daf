import type { FocusEvent, ReactNode } from 'react';
import { CopyButton } from '@/components/ui/CopyButton';
import { Row } from '@/components/ui/layout';
import styles from './Share.module.css';

export interface EmbedOffer {
  barePage: string;
  snippet: string;
}

interface Props {
  label: string;
  link: string;
  /** The words of a link that opens it in a new tab. */
  open?: string;
  embed?: EmbedOffer;
}

const selectAll = (event: FocusEvent<HTMLInputElement | HTMLTextAreaElement>): void => event.target.select();

/** A link and its embed code, to copy. */
export function LinkOffer({ label, link, open, embed }: Props): ReactNode {
  return (
    <>
      <label className={styles.offer}>
        {label}
        <input className="field" readOnly value={link} onFocus={selectAll} />
      </label>
      <Row start>
        <CopyButton text={link}>Copy link</CopyButton>
        {open && (
          <a href={link} target="_blank" rel="noreferrer">
            {open}
          </a>
        )}
      </Row>
      {embed && (
        <>
          <label className={styles.offer}>
            Embed code, for a course page or slides
            <textarea className="field" readOnly rows={4} value={embed.snippet} onFocus={selectAll} />
          </label>
          <Row start>
            <CopyButton text={embed.snippet}>Copy embed code</CopyButton>
            <a href={embed.barePage} target="_blank" rel="noreferrer">
              Open the bare page
            </a>
          </Row>
        </>
      )}
    </>
  );
}
