import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Notice } from '@/components/ui/Notice';
import { discardDraft, showOtherDraft, undoClearing } from '@/lib/progress/drafts';
import { type ProgressEntry, isBlank } from '@/lib/progress/entry';
import type { Attempt } from '../useAttempt';

interface Props {
  attempt: Attempt;
  /** Called when a button is about to vanish with the focus on it. */
  onSettled: () => void;
}

/** The ways back to drafts that are not in the fields. */
export function DraftNotices({ attempt: { entry, revise }, onSettled }: Props): ReactNode {
  const others = entry.others?.length ?? 0;
  const isOneShowing = !isBlank(entry.draft);

  function settle(change: (entry: ProgressEntry) => ProgressEntry): void {
    revise(change);
    onSettled();
  }

  return (
    <div aria-live="polite" className="screen-only">
      {entry.cleared && (
        <Notice
          actions={
            <Button onClick={() => settle(undoClearing)}>
              <Icon name="undo" />
              Undo
            </Button>
          }
        >
          Your draft was cleared.
        </Notice>
      )}
      {others > 0 && (
        <Notice
          actions={
            <>
              <Button onClick={() => (isOneShowing ? revise : settle)(showOtherDraft)}>
                {others === 1 ? 'Show the other draft' : 'Show the next draft'}
              </Button>
              {isOneShowing && <Button onClick={() => settle(discardDraft)}>Discard this one</Button>}
            </>
          }
        >
          {isOneShowing
            ? `You have ${others + 1} different drafts.`
            : 'You have other work on this exercise.'}
        </Notice>
      )}
    </div>
  );
}
