import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import styles from '@/components/article/Deck.module.css';
import { Tour } from '@/components/article/Tour';
import { KeepOffline } from '@/components/site/KeepOffline';
import { LinkFault } from '@/components/site/LinkFault';
import { ThemeButton } from '@/components/site/ThemeButton';
import { ButtonLink } from '@/components/ui/Button';
import { DECK } from '@/content/teach/deck';

const title = 'The lesson, ready to present';

export const metadata: Metadata = {
  title,
  description:
    'Queries, keys and values for a class: each step is a live figure with its question, for a projector or a phone.',
};

export default function LessonPage(): ReactNode {
  const lead = (
    <>
      <ButtonLink look="quiet" href="/teach/#a-50-minute-lesson">
        Plan
      </ButtonLink>
      <ThemeButton />
    </>
  );
  return (
    <main className={styles.deck}>
      <h1 className="visually-hidden">{title}</h1>
      <LinkFault />
      <Tour steps={DECK} end="/learn/summary/" deck={lead} />
      <KeepOffline />
    </main>
  );
}
