import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/Notice';
import { SiteLink } from '@/components/ui/SiteLink';
import { useProgress } from './useProgress';

export const CANNOT_SAVE =
  'This browser cannot save your progress: its storage is blocked or full. Everything still works until you leave the page.';

/** What the reader of one exercise has to know about its saved work. */
export function StorageNotice({ id }: { id: string }): ReactNode {
  const isUnsaved = useProgress(({ canSave, entries }) => !canSave && id in entries);
  const reason = useProgress(({ setAside }) => setAside.find((item) => item.id === id)?.reason);
  return (
    <>
      {isUnsaved && <Notice error>{CANNOT_SAVE}</Notice>}
      {reason && (
        <Notice error>
          Your saved work on this exercise{' '}
          {reason === 'newer' ? 'is from a newer version of this site' : 'is damaged'}, so it has been set
          aside. You can download it from the <SiteLink href="/exercises/">exercises page</SiteLink>.
        </Notice>
      )}
    </>
  );
}
