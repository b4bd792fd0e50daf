import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { Fault } from '@/components/frame/Guard';
import { Dialog } from '@/components/ui/Dialog';
import { SiteLink } from '@/components/ui/SiteLink';
import { type Found, search } from '@/lib/site/search';
import { counted, quoted } from '@/lib/site/words';
import styles from './Search.module.css';

const LONGEST_SEARCH = 200;

interface Answer {
  words: string;
  found?: Found[];
  count?: number;
  error?: unknown;
}

function statusOf(words: string, answer?: Answer): string {
  if (!words) return 'Try a term such as “multi-head”, “RoPE” or “layer norm”.';
  if (answer?.words !== words) return 'Searching…';
  const { found, count = 0 } = answer;
  if (!found) return '';
  if (count === 0) return `Nothing matches ${quoted(words)}. Try fewer words.`;
  return `${counted(count, 'section')} found.${count > found.length ? ` These are the best ${found.length}.` : ''}`;
}

function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

export default function SearchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [answer, setAnswer] = useState<Answer>();
  const form = useRef<HTMLFormElement>(null);
  const words = text.trim();
  // After the dialog has opened, which would give the focus to its Close button.
  useEffect(() => form.current?.querySelector('input')?.focus(), []);
  useEffect(() => {
    if (!words) return;
    let isLatest = true;
    void search(words)
      .catch((error: unknown) => ({ error }))
      .then((result) => isLatest && setAnswer({ words, ...result }));
    return () => void (isLatest = false);
  }, [words]);

  return (
    <Dialog title="Search" onClose={onClose}>
      <form
        ref={form}
        role="search"
        className={styles.search}
        onKeyDown={moveFocus}
        onSubmit={(event) => {
          event.preventDefault();
          if (answer?.words === words) event.currentTarget.querySelector('a')?.click();
        }}
      >
        <input
          type="search"
          className="field"
          aria-label="Search the site"
          maxLength={LONGEST_SEARCH}
          autoCapitalize="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <p role="status">{statusOf(words, answer)}</p>
        {words && answer?.error !== undefined && <Fault what="The search" error={answer.error} />}
        <ol aria-label="Results" aria-busy={answer?.words !== words}>
          {words &&
            answer?.found?.map(({ path, title, page, excerpt }) => (
              <li key={path}>
                <SiteLink href={path} onClick={() => setTimeout(onClose)}>
                  <strong>{title}</strong> {page !== title && <small>{page}</small>}
                </SiteLink>
                <p>{excerpt.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}</p>
              </li>
            ))}
        </ol>
      </form>
    </Dialog>
  );
}
