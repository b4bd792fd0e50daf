'use client';
import { type ReactNode, useState } from 'react';
import { FileButton } from '@/components/ui/FileButton';
import { Choice } from '@/components/ui/Choice';
import { Row } from '@/components/ui/layout';
import { HEAD_KEYS, type MatrixKey, titleOf } from '@/lib/scene/scene';
import { bringFile } from './bring';
import { useScene } from './session';

/** Opens a file into one matrix, or the playground's own JSON into the whole scene. */
export function BringIn(): ReactNode {
  const chain = useScene((scene) => (scene.view === 'bench' ? scene.chain : undefined));
  const [wanted, setWanted] = useState<MatrixKey>();
  const keys: readonly MatrixKey[] = chain ? [...chain.map(({ letter }) => letter), 'start'] : HEAD_KEYS;
  const target = keys.find((key) => key === wanted) ?? keys[0];
  const options = keys.map((value) => ({ value, label: titleOf(value) }));

  async function open([file]: File[]): Promise<void> {
    await bringFile(file, target);
    document.querySelector('[data-playground]')?.scrollIntoView();
  }

  return (
    <Row start className="ui screen-only">
      <Choice name="Into" options={options} value={target} onChange={setWanted} />
      <FileButton name="Open a file" onFiles={open}>
        Open a file
      </FileButton>
    </Row>
  );
}
