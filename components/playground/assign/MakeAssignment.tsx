'use client';
import { type ReactNode, Suspense, lazy, useState } from 'react';
import { Guard } from '@/components/frame/Guard';
import { Button } from '@/components/ui/Button';
import type { SettableChapter } from './ExercisePicker';

const AssignmentDialog = lazy(() => import('./AssignmentDialog'));

export function MakeAssignment({ chapters }: { chapters: readonly SettableChapter[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="ui screen-only">
      <Button look="primary" onClick={() => setOpen(true)}>
        Make an assignment
      </Button>
      {isOpen && (
        <Guard what="The assignment">
          <Suspense>
            <AssignmentDialog chapters={chapters} onClose={() => setOpen(false)} />
          </Suspense>
        </Guard>
      )}
    </div>
  );
}
