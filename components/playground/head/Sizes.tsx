import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Letter } from '@/components/ui/Letter';
import { Switch } from '@/components/ui/Switch';
import { columnCount } from '@/lib/numbers/entry';
import {
  canTransposeTokens,
  dimensionOf,
  fitted,
  hasBiases,
  outputsOf,
  withBiases,
  withGiven,
  withMemory,
  withModelWidth,
  withOutputProjection,
  withOutputSize,
  withTokenCount,
  withTokensTransposed,
} from '@/lib/scene/edits';
import { headResults } from '@/lib/scene/results';
import { MAX_SCENE_TOKENS, MAX_WIDTH, type Scene, matrixAt } from '@/lib/scene/scene';
import { CountSelect } from '../CountSelect';
import styles from '../playground.module.css';
import { edit } from '../session';

export function Sizes({ scene }: { scene: Scene }): ReactNode {
  const { heads, q: isGiven } = scene;
  const dimension = (sub: string, parts = 1): { name: string; label: ReactNode; max: number } => ({
    name: `d_${sub}`,
    label: <Letter sub={sub}>d</Letter>,
    max: Math.floor(MAX_WIDTH / parts),
  });
  const rows = (name: string, key: Parameters<typeof withTokenCount>[1]): ReactNode => (
    <CountSelect
      name={name}
      value={matrixAt(scene, key).length}
      max={MAX_SCENE_TOKENS}
      change={(old, count) => withTokenCount(old, key, count)}
    />
  );
  const option = (label: string, checked: unknown, change: (old: Scene, on: boolean) => Scene): ReactNode => (
    <Switch value={Boolean(checked)} onChange={(on) => edit((old) => change(old, on))}>
      {label}
    </Switch>
  );
  return (
    <div role="group" aria-label="Sizes and options" className={styles.sizes}>
      {isGiven ? rows('Queries', 'q') : rows('Tokens', 'x')}
      {isGiven ? (
        rows('Keys', 'k')
      ) : (
        <CountSelect {...dimension('model')} value={columnCount(scene.x)} change={withModelWidth} />
      )}
      <CountSelect
        name="Heads"
        value={heads}
        max={MAX_WIDTH}
        change={(old, count) => fitted({ ...old, heads: count })}
      />
      <CountSelect
        {...dimension('k', heads)}
        value={Math.ceil(dimensionOf(scene, 'q') / heads)}
        change={(old, count) => fitted(old, count * heads)}
      />
      <CountSelect
        {...dimension('v', heads)}
        value={Math.ceil(dimensionOf(scene, 'v') / heads)}
        change={(old, count) => fitted(old, undefined, count * heads)}
      />
      {option('Output projection', scene.wo, withOutputProjection)}
      {scene.wo && (
        <CountSelect {...dimension('out')} value={outputsOf(scene, 'wo')} change={withOutputSize} />
      )}
      {(!isGiven || scene.wo) && option('Biases', hasBiases(scene), withBiases)}
      {!isGiven && option('Cross-attention', scene.memory, withMemory)}
      {!isGiven && scene.memory && rows('Memory tokens', 'memory')}
      {option('Start from Q, K and V', isGiven, (old, on) => withGiven(old, on, headResults(old)))}
      {!isGiven && canTransposeTokens(scene) && (
        <Button look="quiet" onClick={() => edit(withTokensTransposed)}>
          Transpose X
        </Button>
      )}
    </div>
  );
}
