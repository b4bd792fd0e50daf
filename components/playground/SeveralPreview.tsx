import { type ReactNode, useState } from 'react';
import { LeftOut, Reading } from '@/components/matrix/PastePreview';
import styles from '@/components/matrix/PastePreview.module.css';
import { askInDialog } from '@/components/matrix/settlePaste';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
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
    <Dialog title="Paste several matrices" onClose={onClose}>
      <form method="dialog" className={styles.preview} onSubmit={() => onAccept(conv)}>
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
        <div className={styles.actions}>
          <Button onClick={(event) => event.currentTarget.closest('dialog')?.close()}>Cancel</Button>
          <Button type="submit" look="primary">
            Use these numbers
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

/** Shows where each matrix will go. If the reader agrees, it gives the convention of their source. */
export function confirmSeveral(several: Several, first: Convention): Promise<Convention | undefined> {
  return askInDialog((onAccept, onClose) => <SeveralPreview {...{ several, first, onAccept, onClose }} />);
}
