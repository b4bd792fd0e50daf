'use client';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { Row } from '@/components/ui/layout';
import { MAX_FILE_BYTES, readProgressFile, writeProgressFile } from '@/lib/progress/file';
import { download } from '@/lib/site/download';
import { readFile } from '@/lib/site/readFile';
import { counted } from '@/lib/site/words';
import { CANNOT_SAVE } from './StorageNotice';
import { progress, useProgress } from './useProgress';

function exportProgress(): void {
  download('qkv-atlas-progress.json', writeProgressFile(progress.get().entries), 'application/json');
}

async function openFile(file: File): Promise<ReturnType<typeof readProgressFile>> {
  if (file.size > MAX_FILE_BYTES)
    return { problem: `It is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB.` };
  const text = await readFile(file);
  return text === undefined ? { problem: 'The browser could not read it.' } : readProgressFile(text);
}

interface ConfirmProps {
  /** The label of the button that asks. */
  ask: string;
  title: string;
  /** The label of the button that does it. */
  act: string;
  onConfirm: () => void;
  children: ReactNode;
}

function ConfirmButton({ ask, title, act, onConfirm, children }: ConfirmProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{ask}</Button>
      {isAsking && (
        <Dialog title={title} onClose={() => setAsking(false)}>
          <p>{children}</p>
          {/* A dialog's form closes it, which hands the focus back. */}
          <form method="dialog">
            <Row start>
              <Button type="submit" look="primary" onClick={onConfirm}>
                {act}
              </Button>
              <Button type="submit">Keep it</Button>
            </Row>
          </form>
        </Dialog>
      )}
    </>
  );
}

/** Says when nothing can be saved, and offers whatever had to be set aside. */
export function StorageNotices(): ReactNode {
  const canSave = useProgress((all) => all.canSave);
  const setAside = useProgress((all) => all.setAside);
  const causes = [
    setAside.some(({ reason }) => reason === 'damaged') && 'is damaged',
    setAside.some(({ reason }) => reason === 'newer') && 'comes from a newer version of this site',
  ].filter(Boolean);
  return (
    <div>
      {!canSave && <Notice error>{CANNOT_SAVE}</Notice>}
      {setAside.length > 0 && (
        <Notice
          error
          actions={
            <>
              <Button
                onClick={() =>
                  download('qkv-atlas-set-aside.json', JSON.stringify(setAside, null, 2), 'application/json')
                }
              >
                Download it
              </Button>
              <ConfirmButton
                ask="Discard it"
                title="Discard what was set aside?"
                act="Discard"
                onConfirm={progress.discardSetAside}
              >
                It cannot be brought back. The rest of your progress stays.
              </ConfirmButton>
            </>
          }
        >
          Some saved work {causes.join(' or ')}, so it has been set aside (
          {counted(setAside.length, 'entry', 'entries')}). Nothing was erased.
        </Notice>
      )}
    </div>
  );
}

export function ProgressTools(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; isError?: boolean }>();

  async function importProgress({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    const read = await openFile(file);
    // Or choosing the same file again would go unnoticed.
    target.value = '';
    if ('problem' in read)
      return setOutcome({ text: `“${file.name}” was not imported. ${read.problem}`, isError: true });
    progress.merge(read.entries);
    setOutcome({ text: `Imported ${counted(Object.keys(read.entries).length, 'entry', 'entries')}.` });
  }

  function reset(): void {
    progress.reset();
    setOutcome({ text: 'Your progress has been reset.' });
  }

  return (
    <div>
      <Row start>
        <Button onClick={exportProgress}>Export progress</Button>
        <Button onClick={() => picker.current?.click()}>Import progress</Button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={importProgress} />
        <ConfirmButton
          ask="Reset progress"
          title="Reset your progress?"
          act="Reset everything"
          onConfirm={reset}
        >
          Every answer and draft in this browser will be forgotten. Export them first if you may want them
          back.
        </ConfirmButton>
      </Row>
      <div aria-live="polite">{outcome && !outcome.isError && <Notice>{outcome.text}</Notice>}</div>
      {outcome?.isError && <Notice error>{outcome.text}</Notice>}
    </div>
  );
}
