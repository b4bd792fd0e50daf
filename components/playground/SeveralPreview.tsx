import { type ReactNode, useState } from 'react';
import { PasteDialog } from '@/components/matrix/PasteDialog';
import { LeftOut, Reading } from '@/components/matrix/PastePreview';
import { askInDialog } from '@/components/matrix/settlePaste';
import { Segmented } from '@/components/ui/Segmented';
import type { Convention } from '@/lib/attention/convention';
import type { Several } from '@/lib/scene/paste/several';
import { titleOf } from '@/lib/scene/scene';
import { CONVENTIONS } from './ConventionToggle';

interface Props {
  several: Several;
  first: Convention;
  onAccept: (conv: Convention) => void;
  onClose: () => void;
}

function SeveralPreview({ several: { matrices, leftOut }, first, onAccept, onClose }: Props): ReactNode {
  const [conv, setConv] = useState(first);
  const doubts = [...new Set(matrices.flatMap(({ offer }) => offer.doubts))];
  return (
    <PasteDialog title="Paste several matrices" onAccept={() => onAccept(conv)} onClose={onClose}>
      {doubts.length > 0 && <p>{doubts.join(' ')} To choose how a matrix is read, paste it alone.</p>}
      {matrices.some(({ key }) => key.startsWith('w')) && (
        <Segmented name="Your source uses" labelled options={CONVENTIONS} value={conv} onChange={setConv} />
      )}
      <div>
        {matrices.map(({ key, offer }) => (
          <Reading key={key} offer={offer} title={`${titleOf(key)},`} />
        ))}
        <LeftOut pieces={leftOut} />
      </div>
    </PasteDialog>
  );
}

/** Shows where each matrix will go. If the reader agrees, it gives the convention of their source. */
export function confirmSeveral(several: Several, first: Convention): Promise<Convention | undefined> {
  return askInDialog((onAccept, onClose) => <SeveralPreview {...{ several, first, onAccept, onClose }} />);
}
