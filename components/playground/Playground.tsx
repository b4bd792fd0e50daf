'use client';
import clsx from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { Guard } from '@/components/frame/Guard';
import { useAddress } from '@/components/frame/useAddress';
import { useFileDrop } from '@/components/ui/useFileDrop';
import { workOutHead } from '@/lib/scene/exactResults';
import { Toolbar } from './Toolbar';
import { HIDE_WHILE_OPENING, SCENE_IN_ADDRESS } from './address';
import { Bench } from './bench/Bench';
import { AttentionFigure } from './head/AttentionFigure';
import { MapsFigure } from './head/MapsFigure';
import { OutputFigure } from './head/OutputFigure';
import styles from './playground.module.css';
import { place, travel, useScene } from './session';

function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  // Text that is not yet part of the scene keeps the browser's own undo.
  if (event.target instanceof Element && event.target.closest('textarea, dialog, [aria-invalid]')) return;
  event.preventDefault();
  travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

function Figures(): ReactNode {
  const scene = useScene((whole) => whole);
  if (scene.view === 'bench') return <Bench scene={scene} />;
  const head = workOutHead(scene);
  return (
    <>
      <MapsFigure {...head} />
      <AttentionFigure {...head} />
      {(scene.heads > 1 || scene.wo) && <OutputFigure {...head} />}
    </>
  );
}

/** The toolbar and the figures. It reads its scene from the fragment, on its own page or an embedded one. */
export function Playground(): ReactNode {
  const isFileOver = useFileDrop(() =>
    place({ refusal: 'Drop the file on the matrix that it should replace.' }),
  );
  useAddress(SCENE_IN_ADDRESS);
  useEffect(() => {
    addEventListener('keydown', undoByKey);
    return () => removeEventListener('keydown', undoByKey);
  }, []);

  return (
    <section
      aria-label="Playground"
      data-playground=""
      className={clsx('ui full', styles.playground)}
      data-file-over={isFileOver ? '' : undefined}
    >
      <script dangerouslySetInnerHTML={{ __html: HIDE_WHILE_OPENING }} />
      <Toolbar />
      <Guard what="The playground" onRetry={() => travel('undo')}>
        <Figures />
      </Guard>
    </section>
  );
}
