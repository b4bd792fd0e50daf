'use client';
import clsx from 'clsx';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { CopyButton } from '@/components/ui/CopyButton';
import styles from './CodeTabs.module.css';

interface Props {
  title: string;
  tabs: readonly { label: string; code: ReactNode }[];
}

/** The same code in several libraries. With scripts off, and in print, they stand one below another. */
export function CodeTabs({ title, tabs }: Props): ReactNode {
  const id = useId();
  const [chosen, setChosen] = useState(0);

  function step(event: KeyboardEvent): void {
    const targets: Record<string, number | undefined> = {
      ArrowLeft: (chosen + tabs.length - 1) % tabs.length,
      ArrowRight: (chosen + 1) % tabs.length,
      Home: 0,
      End: tabs.length - 1,
    };
    const next = targets[event.key];
    if (next === undefined) return;
    event.preventDefault();
    setChosen(next);
    document.getElementById(`${id}tab${next}`)?.focus();
  }

  return (
    <div role="group" aria-label={`Code: ${title}`} className={styles.sample}>
      <div className={clsx('ui', styles.bar)}>
        <div role="tablist" aria-label="Library" className={styles.tabs} onKeyDown={step}>
          {tabs.map(({ label }, index) => (
            <button
              key={label}
              id={`${id}tab${index}`}
              type="button"
              role="tab"
              aria-selected={index === chosen}
              aria-controls={`${id}panel${index}`}
              tabIndex={index === chosen ? 0 : -1}
              onClick={() => setChosen(index)}
            >
              {label}
            </button>
          ))}
        </div>
        <CopyButton
          look="quiet"
          aria-label={`Copy the ${tabs[chosen].label} code`}
          text={() => `${document.getElementById(`${id}panel${chosen}`)?.textContent}\n`}
        >
          <span className={styles.copy}>Copy</span>
        </CopyButton>
      </div>
      {tabs.map(({ label, code }, index) => (
        <div key={label} className={index === chosen ? undefined : styles.behind}>
          <p className={clsx('ui', styles.heading)}>{label}</p>
          <pre id={`${id}panel${index}`} role="tabpanel" aria-labelledby={`${id}tab${index}`} tabIndex={0}>
            <code>{code}</code>
          </pre>
        </div>
      ))}
    </div>
  );
}
