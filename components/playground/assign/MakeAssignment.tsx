'use client';
import { type ReactNode, lazy, useState } from 'react';
import { LazyPart } from '@/components/frame/Guard';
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
        <LazyPart what="The assignment">
          <AssignmentDialog chapters={chapters} onClose={() => setOpen(false)} />
        </LazyPart>
      )}
    </div>
  );
}
