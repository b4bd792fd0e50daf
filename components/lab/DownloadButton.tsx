import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { Exported } from '@/lib/model/formats/cut';
import { fileStem } from '@/lib/model/formats/name';
import { download } from '@/lib/site/download';
import { exportable } from './exportable';
import type { Lab } from './useLab';

interface Props {
  lab: Lab;
  look?: 'quiet';
  /** What ends the file's name. */
  ending: string;
  type: string;
  make: (result: Exported) => BlobPart | Promise<BlobPart>;
  children: ReactNode;
}

/** Offered only while what is on screen matches the inputs. */
export function DownloadButton({ lab, look, ending, type, make, children }: Props): ReactNode {
  const [isWorking, setWorking] = useState(false);
  const [failure, setFailure] = useState<{ inputs: Lab['inputs']; message: string }>();
  const getResult = exportable(lab);
  async function save(): Promise<void> {
    if (!getResult || isWorking) return;
    setWorking(true);
    setFailure(undefined);
    try {
      const result = await getResult();
      download(fileStem(result) + ending, await make(result), type);
    } catch (error) {
      setFailure({ inputs: lab.inputs, message: (error as Error).message });
    }
    setWorking(false);
  }
  return (
    <>
      <Button look={look} disabled={!getResult} aria-busy={isWorking} onClick={save}>
        {isWorking ? 'Writing the file…' : children}
      </Button>
      {failure?.inputs === lab.inputs && (
        <Notice error>{`The file could not be written: ${failure.message}`}</Notice>
      )}
    </>
  );
}
