import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { Row, Stack } from '@/components/ui/layout';
import { MAX_STUDENT_NAME_LENGTH, oneLine } from '@/lib/assignment/assignment';
import type { Student } from '@/lib/assignment/classResults';
import styles from './class.module.css';
import { changeArrivals } from './useClass';

/** Renames or removes one student's row. Neither changes their numbers, and a removed row can be brought back. */
export function RowDialog({ student, onClose }: { student: Student; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState(student.name);
  const name = oneLine(typed);
  const isUsable = name !== '' && name.length <= MAX_STUDENT_NAME_LENGTH;

  function finish(change: Parameters<typeof changeArrivals>[1]): void {
    changeArrivals(student.arrivals, change);
    onClose();
  }
  const rename = (): void => void (isUsable && finish({ renamed: name }));

  return (
    <Dialog title="Rename or remove a row" onClose={onClose}>
      <Stack>
        <p>
          From <bdi translate="no">{student.source}</bdi>, made on {new Date(student.made).toLocaleString()}.
        </p>
        <label className={styles.rename}>
          Name
          <input
            className="field"
            aria-invalid={!isUsable}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyUp={({ key, nativeEvent }) =>
              key === 'Enter' && !nativeEvent.isComposing && typed !== student.name && rename()
            }
          />
        </label>
        {!isUsable && <Notice error>A name needs from 1 to {MAX_STUDENT_NAME_LENGTH} characters.</Notice>}
        <Row start>
          <Button look="primary" disabled={!isUsable} onClick={rename}>
            Rename
          </Button>
          <Button onClick={() => finish({ isRemoved: true })}>Remove the row</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
