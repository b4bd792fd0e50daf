// A scene's matrices as symbols.
import type { ReactNode } from 'react';
import { Letter } from '@/components/ui/Letter';
import type { Tone } from '@/components/ui/tone';
import { ROLES, type Role } from '@/lib/attention/head';
import { type MatrixKey, type Scene, isRole } from '@/lib/scene/scene';

export function toneOf(of: MatrixKey): Tone {
  if (of === 'wo' || of === 'bo') return 'accent';
  return ROLES.find((role) => [role, `w${role}`, `b${role}`].includes(of)) ?? 'x';
}

export function GridLetter({ of, sup }: { of: MatrixKey; sup?: string }): ReactNode {
  const tone = toneOf(of);
  if (of === 'start') return <Letter vector>x</Letter>;
  if (tone === 'x') return <Letter>{of[0].toUpperCase()}</Letter>;
  if (isRole(of)) return <Letter tone={of}>{of.toUpperCase()}</Letter>;
  return (
    <Letter tone={tone} sub={of[1].toUpperCase()} sup={sup} vector={of[0] === 'b'}>
      {of[0] === 'b' ? 'b' : 'W'}
    </Letter>
  );
}

/** What stands after the rows that go through a map: its matrix, and any bias. */
export function MapLetters({ scene, map }: { scene: Scene; map: Role | 'o' }): ReactNode {
  return (
    <>
      <GridLetter of={`w${map}`} sup={scene.conv === 'col' ? 'T' : undefined} />
      {scene[`b${map}`] && (
        <>
          {' + '}
          <GridLetter of={`b${map}`} />
        </>
      )}
    </>
  );
}
