import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { type StorageKind, clearOthers, othersKept } from '@/lib/assignment/keptClass';
import { counted } from '@/lib/site/words';

/** Says so where a class will not last through a reload, or lasts longer than its tab. */
export function Keeping({ place }: { place?: StorageKind }): ReactNode {
  const [others, setOthers] = useState(0);
  useEffect(() => void othersKept().then(({ length }) => setOthers(length)), []);
  return (
    <>
      {place === 'nowhere' && (
        <Notice>
          This tab cannot keep these hand-ins through a reload. Download the CSV before you leave.
        </Notice>
      )}
      {place === 'database' && (
        <Notice>
          This class is too large for the tab’s own storage, so the browser keeps it until you press “Clear
          the hand-ins”. Do that before you leave a shared computer.
        </Notice>
      )}
      {others > 0 && (
        <Notice actions={<Button onClick={() => clearOthers().then(() => setOthers(0))}>Delete them</Button>}>
          This browser still holds the hand-ins of {counted(others, 'large class', 'large classes')} from
          another tab.
        </Notice>
      )}
    </>
  );
}
