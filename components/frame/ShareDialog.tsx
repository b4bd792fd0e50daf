import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { Stack } from '@/components/ui/layout';
import { formatCount } from '@/lib/numbers/format';
import { download } from '@/lib/site/download';
import { embedUrl, iframeSnippet, isEmbedOf } from '@/lib/site/embed';
import type { FragmentEntries } from '@/lib/site/fragment';
import { LONGEST_FRAGMENT } from '@/lib/site/kept';
import { Fault } from './Guard';
import styles from './Share.module.css';
import { type EmbedOffer, LinkOffer } from './LinkOffer';
import { embedHeight } from './embedHeight';
import { type Picture, picturesIn } from './pictures';

export interface Shared {
  title: string;
  /** The fragment that reopens the present state on the site's own page. */
  fragment: () => string;
  /** The id under /embed/, if there is an embed. */
  id?: string;
  /** The state that the embed should open with. */
  entries?: () => FragmentEntries;
}

interface Props extends Shared {
  /** The button that was pressed. One that stands in no figure is for the page's first. */
  opener: HTMLElement;
  onClose: () => void;
}

interface Offer extends ReturnType<typeof picturesIn> {
  /** Left out where the inputs are too long for one. */
  link?: string;
  embed?: EmbedOffer;
}

/** A practice problem's embed has its choice of problem too. */
const FRAME = 'figure, section, [data-embedded]';

function offerOf({ id, title, entries, fragment, opener }: Props): Offer {
  const inner =
    opener.closest<HTMLElement>(FRAME) ?? document.querySelector<HTMLElement>(FRAME) ?? document.body;
  const frame = inner.closest<HTMLElement>('[data-embedded]') ?? inner;
  const pictures = picturesIn(opener.closest<HTMLElement>('[data-stage]') ?? frame, title);
  const hash = fragment();
  if (hash.length > LONGEST_FRAGMENT) return pictures;
  const link = location.origin + location.pathname + hash;
  if (id === undefined) return { ...pictures, link };
  const barePage = embedUrl(id, entries?.() ?? []);
  return {
    ...pictures,
    link: isEmbedOf(id) ? barePage : link,
    embed: { barePage, snippet: iframeSnippet(barePage, title, embedHeight(frame)) },
  };
}

function Pictures({ wholes, parts }: ReturnType<typeof picturesIn>): ReactNode {
  const [drawing, setDrawing] = useState<string>();
  const [failed, setFailed] = useState<{ name: string; error: unknown }>();

  async function save(name: string, ending: string, draw: () => Promise<Blob>): Promise<void> {
    setFailed(undefined);
    setDrawing(name);
    try {
      const picture = await draw();
      const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['picture'];
      download(`${words.join('-')}.${ending}`, picture, picture.type);
    } catch (error) {
      setFailed({ name, error });
    }
    setDrawing(undefined);
  }

  function row({ name, formats }: Picture, index: number): ReactNode {
    return (
      <li key={index}>
        <span>{name}</span>
        <span aria-live="polite" className="tone-muted">
          {drawing === name && 'Drawing…'}
        </span>
        {Object.entries(formats).map(([ending, draw]) => (
          <Button
            key={ending}
            aria-label={`${name} as ${ending.toUpperCase()}`}
            onClick={() => save(name, ending, draw)}
          >
            {ending.toUpperCase()}
          </Button>
        ))}
      </li>
    );
  }

  return (
    <div className={styles.pictures}>
      <h3>Picture, for a slide</h3>
      {failed && <Fault what={`The picture of “${failed.name}”`} error={failed.error} />}
      <ul>{wholes.map(row)}</ul>
      {parts.length > 0 && (
        <>
          <h3>One part alone</h3>
          <ul>{parts.map(row)}</ul>
        </>
      )}
    </div>
  );
}

export default function ShareDialog(props: Props): ReactNode {
  const [{ link, embed, ...pictures }] = useState(() => offerOf(props));
  return (
    <Dialog title={`Share “${props.title}”`} onClose={props.onClose}>
      <Stack>
        {link === undefined ? (
          <Notice error>
            This is too much for a link, which holds {formatCount(LONGEST_FRAGMENT)} characters. Shorten the
            text.
          </Notice>
        ) : (
          <LinkOffer label="Link, with everything as it is now" link={link} embed={embed} />
        )}
        <Pictures {...pictures} />
      </Stack>
    </Dialog>
  );
}
