'use client';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { FileButton } from '@/components/ui/FileButton';
import { Notice } from '@/components/ui/Notice';
import { Row } from '@/components/ui/layout';
import { SiteLink } from '@/components/ui/SiteLink';
import { linkToProblem } from '@/lib/exercises/practice/problem';
import { MAX_FILE_BYTES, readProgressFile } from '@/lib/progress/file';
import { download } from '@/lib/site/download';
import { readFile } from '@/lib/site/readFile';
import { counted } from '@/lib/site/words';
import styles from './progress.module.css';
import type { ListedExercise } from './ProgressList';
import { CANNOT_SAVE } from './StorageNotice';
import { askToKeepProgress, exportProgress, progress, useProgress } from './useProgress';

const MOST_LINKS = 12;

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

/** Links to the exercises that hold more than one draft. */
function DraftsToChoose({ exercises }: { exercises: readonly ListedExercise[] }): ReactNode {
  const entries = useProgress((all) => all.entries);
  const ids = Object.keys(entries).filter((id) => entries[id].others?.length);
  if (ids.length === 0) return null;
  const links = ids.flatMap((id) => exercises.find((known) => known.id === id) ?? linkToProblem(id) ?? []);
  return (
    <Notice>
      {counted(ids.length, 'exercise has', 'exercises have')} more than one draft. All are kept until you
      choose.
      <ul className={styles.choices}>
        {links.slice(0, MOST_LINKS).map(({ title, path }) => (
          <li key={path}>
            <SiteLink href={path}>{title}</SiteLink>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function ProgressTools({ exercises }: { exercises: readonly ListedExercise[] }): ReactNode {
  const [outcome, setOutcome] = useState<{ text: string; isError?: boolean }>();

  async function importProgress([file]: File[]): Promise<void> {
    const read = await openFile(file);
    const refuse = (cause: string): void =>
      setOutcome({ text: `“${file.name}” was not imported. ${cause}`, isError: true });
    if ('problem' in read) return refuse(read.problem);
    if (!progress.merge(read.entries))
      return refuse('This browser’s storage is blocked, or too full to hold it. Nothing here has changed.');
    askToKeepProgress();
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
        <FileButton accept=".json,application/json" onFiles={importProgress}>
          Import progress
        </FileButton>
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
      <DraftsToChoose exercises={exercises} />
    </div>
  );
}
