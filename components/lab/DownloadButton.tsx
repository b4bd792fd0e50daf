import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { type Exported, cutToHead } from '@/lib/model/formats/cut';
import { fileStem } from '@/lib/model/formats/name';
import { toNpy } from '@/lib/model/formats/npy';
import { blobOf, csvParts, jsonParts } from '@/lib/model/formats/text';
import type { TensorName } from '@/lib/model/questions/run';
import { download } from '@/lib/site/download';
import { exportable } from './exportable';
import type { Lab } from './useLab';

const FORMATS = {
  json: { type: 'application/json', make: (result: Exported) => blobOf(jsonParts(result)) },
  csv: { type: 'text/csv', make: (result: Exported, name: TensorName) => blobOf(csvParts(result, name)) },
  npy: {
    type: 'application/octet-stream',
    make: ({ sentences }: Exported, name: TensorName) => toNpy(sentences.map((sentence) => sentence[name])),
  },
};

interface Props {
  lab: Lab;
  look?: 'quiet';
  format: keyof typeof FORMATS;
  /** The one that a CSV or .npy file holds. */
  tensor?: TensorName;
  /** Only the chosen head's columns. */
  isCut?: boolean;
  children: ReactNode;
}

/** Offered only while what is on screen matches the inputs. */
export function DownloadButton({ lab, look, format, tensor = 'q', isCut, children }: Props): ReactNode {
  const [isWorking, setWorking] = useState(false);
  const [failure, setFailure] = useState<{ inputs: Lab['inputs']; message: string }>();
  const getResult = exportable(lab);
  async function save(): Promise<void> {
    if (!getResult || isWorking) return;
    setWorking(true);
    setFailure(undefined);
    try {
      const result = await getResult();
      const { type, make } = FORMATS[format];
      const name = `${fileStem(result)}${isCut ? '-alone' : ''}${format === 'json' ? '' : `-${tensor}`}.${format}`;
      download(name, await make(isCut ? cutToHead(result) : result, tensor), type);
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
