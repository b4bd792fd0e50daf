'use client';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { CopyButton } from '@/components/ui/CopyButton';
import { Dialog } from '@/components/ui/Dialog';
import { Row, Stack } from '@/components/ui/layout';
import { writeJson } from '@/lib/scene/export/json';
import { writeLatex } from '@/lib/scene/export/latex';
import { writePython } from '@/lib/scene/export/python';
import { writeLink } from '@/lib/scene/link';
import { misfitsOf } from '@/lib/scene/misfits';
import type { Scene } from '@/lib/scene/scene';
import { download } from '@/lib/site/download';
import { ShareScene } from './ShareScene';
import styles from './extras.module.css';
import { currentScene, useScene } from './session';

const SOURCES = [
  { name: 'LaTeX', file: 'playground.tex', write: writeLatex },
  { name: 'NumPy', file: 'playground_numpy.py', write: (scene: Scene) => writePython(scene, 'numpy') },
  { name: 'PyTorch', file: 'playground_torch.py', write: (scene: Scene) => writePython(scene, 'torch') },
];

function SourceButtons({ fits }: { fits: boolean }): ReactNode {
  const [source, setSource] = useState<(typeof SOURCES)[number]>();
  // The scene is followed only while its code is on show.
  const shown = useScene((scene) => source && scene);
  const text = source && shown ? source.write(shown) : '';
  return (
    <>
      {SOURCES.map((option) => (
        <Button key={option.name} disabled={!fits} onClick={() => setSource(option)}>
          {option.name}
        </Button>
      ))}
      {source && (
        <Dialog title={source.name} onClose={() => setSource(undefined)}>
          <Stack>
            <textarea
              aria-label={`${source.name} code`}
              className={`field ${styles.code}`}
              readOnly
              rows={16}
              wrap="off"
              value={text}
            />
            <Row start>
              <CopyButton text={text}>Copy</CopyButton>
              <Button onClick={() => download(source.file, text, 'text/plain')}>
                Download {source.file}
              </Button>
            </Row>
          </Stack>
        </Dialog>
      )}
    </>
  );
}

export function TakeAway(): ReactNode {
  const fits = useScene((scene) => misfitsOf(scene).length === 0);
  return (
    <Row start className={`ui screen-only ${styles.exports}`}>
      <CopyButton text={() => location.origin + location.pathname + writeLink(currentScene())}>
        Copy link
      </CopyButton>
      <Button onClick={() => download('playground.json', writeJson(currentScene()), 'application/json')}>
        Download JSON
      </Button>
      {/* Back can bring a scene that does not fit while a dialog is open. A new key closes it. */}
      <SourceButtons key={String(fits)} fits={fits} />
      <ShareScene>SVG or PNG</ShareScene>
      {!fits && <span className="tone-muted">LaTeX and code wait until the sizes fit together.</span>}
    </Row>
  );
}
