import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { Change } from '@/lib/assignment/roster';
import type { SavedWork } from '@/lib/assignment/savedWork';
import { Who } from './Who';

interface Props {
  change: Change;
  student: SavedWork;
  varies: boolean;
  onOverrule: () => void;
  onGoBack: () => void;
}

/** Says how a new name or id was understood, and offers the other reading. */
export function ChangeNotice({
  change: { kind, from },
  student,
  varies,
  onOverrule,
  onGoBack,
}: Props): ReactNode {
  if (kind === 'started')
    return (
      <Notice
        key={kind}
        actions={
          <>
            <Button onClick={onOverrule}>I am the same student: keep my work</Button>
            <Button onClick={onGoBack}>Go back to that name</Button>
          </>
        }
      >
        <span>{`You have started as a different student${varies ? ', with other numbers' : ''}.`}</span> The
        work of <Who {...from} /> is kept.
      </Notice>
    );
  return (
    <Notice key={kind} actions={<Button onClick={onOverrule}>Start as a different student</Button>}>
      {kind === 'corrected' ? (
        <span>
          <Who {...from} /> is now <Who {...student} />, with the same numbers and answers.
        </span>
      ) : (
        <span>
          This browser had work by <Who {...student} />, which is now open.
        </span>
      )}
    </Notice>
  );
}
