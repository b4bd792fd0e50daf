import type { ReactNode } from 'react';
import { Letter } from '@/components/ui/Letter';
import { Switch } from '@/components/ui/Switch';
import { columnCount } from '@/lib/numbers/entry';
import { fitted, outputsOf, withBiases, withMemory, withModelWidth, withTokenCount } from '@/lib/scene/edits';
import { MAX_SCENE_TOKENS, MAX_WIDTH, type Scene } from '@/lib/scene/scene';
import { CountSelect } from '../CountSelect';
import styles from '../playground.module.css';
import { edit } from '../session';

export function Sizes({ scene }: { scene: Scene }): ReactNode {
  const width = (sub: string): { name: string; label: ReactNode; max: number } => ({
    name: `d_${sub}`,
    label: <Letter sub={sub}>d</Letter>,
    max: MAX_WIDTH,
  });
  return (
    <div role="group" aria-label="Sizes and options" className={styles.sizes}>
      <CountSelect
        name="Tokens"
        value={scene.x.length}
        max={MAX_SCENE_TOKENS}
        change={(old, count) => withTokenCount(old, 'x', count)}
      />
      <CountSelect {...width('model')} value={columnCount(scene.x)} change={withModelWidth} />
      <CountSelect {...width('k')} value={outputsOf(scene, 'wq')} change={fitted} />
      <CountSelect
        {...width('v')}
        value={outputsOf(scene, 'wv')}
        change={(old, count) => fitted(old, undefined, count)}
      />
      <Switch
        checked={Boolean(scene.bq ?? scene.bk ?? scene.bv)}
        onChange={(on) => edit((old) => withBiases(old, on))}
      >
        Biases
      </Switch>
      <Switch checked={Boolean(scene.memory)} onChange={(on) => edit((old) => withMemory(old, on))}>
        Cross-attention
      </Switch>
      {scene.memory && (
        <CountSelect
          name="Memory tokens"
          value={scene.memory.length}
          max={MAX_SCENE_TOKENS}
          change={(old, count) => withTokenCount(old, 'memory', count)}
        />
      )}
    </div>
  );
}
