import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Segmented } from '@/components/ui/Segmented';
import { Stack } from '@/components/ui/layout';
import type { Convention } from '@/lib/attention/convention';
import { withConvention, withNumbersKept } from '@/lib/scene/edits';
import { edit, session } from './session';

export const CONVENTIONS = [
  { value: 'col', label: 'Columns, W x' },
  { value: 'row', label: 'Rows, x W' },
] as const;
const FORMS = { col: 'W x', row: 'x W' };

export function ConventionToggle({ value }: { value: Convention }): ReactNode {
  const [wanted, setWanted] = useState<Convention>();
  const apply = (change: typeof withConvention, conv: Convention): void =>
    edit((scene) => change(scene, conv));
  return (
    <>
      <Segmented
        name="Convention"
        options={CONVENTIONS}
        value={value}
        onChange={(conv) => (session.get().hasOwnMaps ? setWanted(conv) : apply(withConvention, conv))}
      />
      {wanted && (
        <Dialog title={`Change to ${FORMS[wanted]}`} onClose={() => setWanted(undefined)}>
          <form method="dialog">
            <Stack>
              <p>
                If you took your matrices from a source that writes {FORMS[wanted]}, keep the numbers. The
                results will change.
              </p>
              <Button type="submit" look="primary" onClick={() => apply(withNumbersKept, wanted)}>
                Keep the numbers
              </Button>
              <p>
                If the results are already right, keep the maps. Each matrix will be transposed, and the
                results will stay the same.
              </p>
              <Button type="submit" onClick={() => apply(withConvention, wanted)}>
                Keep the maps
              </Button>
            </Stack>
          </form>
        </Dialog>
      )}
    </>
  );
}
