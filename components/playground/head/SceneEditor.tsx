import type { ReactNode } from 'react';
import { type MatrixKey, type Scene, isTokenKey } from '@/lib/scene/scene';
import { GridEditor } from '../GridEditor';
import { useSession } from '../session';

/** The editor of one matrix, if the scene holds that matrix. */
export function SceneEditor({ scene, of }: { scene: Scene; of: MatrixKey }): ReactNode {
  const edition = useSession((session) => session.edition);
  const grid = scene[of];
  const names = isTokenKey(of) ? scene.names[of] : undefined;
  return grid && <GridEditor key={edition} {...{ of, grid, names }} inColumns={scene.conv === 'col'} />;
}
