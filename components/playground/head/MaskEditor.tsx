import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { ActionSelect } from '@/components/ui/ActionSelect';
import { Scroller } from '@/components/ui/layout';
import { type Mask, isHidden } from '@/lib/attention/head';
import { range, withEntry } from '@/lib/linalg/matrix';
import { maskWhere } from '@/lib/scene/edits';
import { type Scene, countOf, roleLabels } from '@/lib/scene/scene';
import { counted } from '@/lib/site/words';
import styles from '../playground.module.css';
import { edit } from '../session';

function presetsOf(scene: Scene): Map<string, Mask> {
  const keys = countOf(scene, 'k');
  const counts = range(keys - 1).map((index) => index + 1);
  return new Map<string, Mask>([
    ['No mask', 'none'],
    ['Causal', 'causal'],
    ...counts.map(
      (pads) =>
        [
          `Padding: hide the last ${pads === 1 ? 'key' : `${pads} keys`}`,
          maskWhere(scene, (_, key) => key < keys - pads),
        ] as const,
    ),
    ...counts.map(
      (size) =>
        [
          `Sliding window of ${counted(size, 'token')}`,
          maskWhere(scene, (query, key) => key <= query && key > query - size),
        ] as const,
    ),
  ]);
}

/** The mask has to fit the scene. */
export function MaskEditor({ scene }: { scene: Scene }): ReactNode {
  const presets = presetsOf(scene);
  const open = maskWhere(scene, (query, key) => !isHidden(scene.mask, query, key));
  const set = (mask: Mask = 'none'): void => edit((old) => ({ ...old, mask }));
  return (
    <div role="group" aria-label="The mask" className={styles.sizes}>
      <Scroller name="The mask, as a table">
        <ShadedTable
          name="Mask"
          values={open}
          rowLabels={roleLabels(scene, 'q')}
          columnLabels={roleLabels(scene, 'k')}
          extent={2}
          format={(value) => value}
          onToggle={({ row, column }) => set(withEntry(open, row, column, 1 - open[row][column]))}
        />
      </Scroller>
      <p className={styles.legend}>
        Press a cell to change it. A 1 lets the row’s query attend to the column’s key.
      </p>
      <ActionSelect
        aria-label="Ready-made masks"
        className={clsx('field', styles.select)}
        value=""
        onChange={({ target }) => set(presets.get(target.value))}
      >
        <option value="" disabled>
          Ready-made masks
        </option>
        {[...presets.keys()].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </ActionSelect>
    </div>
  );
}
