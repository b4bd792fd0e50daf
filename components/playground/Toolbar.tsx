import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ShareMenu } from '@/components/figures/ShareMenu';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Segmented } from '@/components/ui/Segmented';
import { linkEntries, writeLink } from '@/lib/scene/link';
import { PRESETS, openPreset } from '@/lib/scene/presets';
import styles from './playground.module.css';
import { currentScene, edit, place, travel, useScene, useSession } from './session';

const VIEWS = [
  { value: 'head', label: 'Attention head' },
  { value: 'bench', label: 'Composition bench' },
] as const;

async function choose(id: string): Promise<void> {
  const preset = PRESETS.find((known) => known.id === id);
  if (preset) place({ change: await openPreset(preset), note: preset.note });
}

export function Toolbar(): ReactNode {
  const shownView = useScene(({ view }) => view);
  const freshNote = useSession(({ note, isNoteStale }) => (isNoteStale ? undefined : note));
  const canUndo = useSession(({ history }) => history.past.length > 0);
  const canRedo = useSession(({ history }) => history.future.length > 0);
  return (
    <div className={clsx('screen-only', styles.toolbar)}>
      <Segmented
        name="View"
        options={VIEWS}
        value={shownView}
        onChange={(view) => edit((scene) => ({ ...scene, view }))}
      />
      <select
        aria-label="Examples"
        className={clsx('field', styles.select, styles.examples)}
        value={PRESETS.find((preset) => preset.note === freshNote)?.id ?? ''}
        onChange={(event) => void choose(event.target.value)}
      >
        <option value="" disabled>
          Examples
        </option>
        {VIEWS.map(({ value, label }) => (
          <optgroup key={value} label={label}>
            {PRESETS.filter(({ view }) => view === value).map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <div className={styles.tools}>
        <Button look="quiet" disabled={!canUndo} onClick={() => travel('undo')}>
          <Icon name="undo" />
          <span className={styles.toolName}>Undo</span>
        </Button>
        <Button look="quiet" disabled={!canRedo} onClick={() => travel('redo')}>
          <Icon name="redo" />
          <span className={styles.toolName}>Redo</span>
        </Button>
        <ShareMenu
          id="playground"
          title="Playground"
          entries={() => linkEntries(currentScene())}
          fragment={() => writeLink(currentScene())}
        />
      </div>
    </div>
  );
}
