import { type ReactNode, useState } from 'react';
import { CodeTabs } from '@/components/code/CodeTabs';
import { CopyButton } from '@/components/ui/CopyButton';
import { Switch } from '@/components/ui/Switch';
import { Choice } from '@/components/ui/Choice';
import { Row, Stack } from '@/components/ui/layout';
import { pytorchSnippet } from '@/lib/model/formats/snippet';
import type { TensorName } from '@/lib/model/questions/run';
import { siteUrl } from '@/lib/site/paths';
import { linkOf } from './aside';
import { DownloadButton } from './DownloadButton';
import styles from './lab.module.css';
import { exportable } from './exportable';
import type { Lab } from './useLab';

const TENSORS: { value: TensorName; label: string }[] = [
  { value: 'q', label: 'Queries, Q' },
  { value: 'k', label: 'Keys, K' },
  { value: 'v', label: 'Values, V' },
  { value: 'x', label: 'Input, X' },
  { value: 'scores', label: 'The head’s raw scores' },
  { value: 'weights', label: 'The head’s attention weights' },
  { value: 'output', label: 'The head’s output' },
];

export default function ExportPanel({ lab }: { lab: Lab }): ReactNode {
  const { inputs, projection } = lab;
  const [name, setName] = useState<TensorName>('q');
  const [isCut, setCut] = useState(false);
  const result = projection.run.isCurrent ? projection.run.result : undefined;
  return (
    <Stack>
      <p className={styles.note}>
        The JSON file holds Q, K, V, scores and weights together. A CSV or .npy file holds one tensor for the
        whole batch, with every digit. Each file is named for its model, and says whether that was exact or
        light. In a .npy file, shorter sentences are padded with NaN.
      </p>
      {!exportable(lab) && inputs.predict && lab.config.hasStarterSet && (
        <p className={styles.note}>
          A file from this view holds the next word of every sentence, so it waits for the model. “The
          projection” saves layer 0 without a download.
        </p>
      )}
      <Row start>
        <CopyButton text={() => siteUrl('/gpt2/') + linkOf(inputs)}>Copy link</CopyButton>
        <Switch value={isCut} onChange={setCut}>
          Only the chosen head’s columns
        </Switch>
        <Choice name="Tensor" options={TENSORS} value={name} onChange={setName} />
        <DownloadButton lab={lab} format="csv" tensor={name} isCut={isCut}>
          Download CSV
        </DownloadButton>
        <DownloadButton lab={lab} format="npy" tensor={name} isCut={isCut}>
          Download .npy
        </DownloadButton>
        {isCut && (
          <DownloadButton lab={lab} format="json" isCut>
            Download this head as JSON
          </DownloadButton>
        )}
      </Row>
      <p className={styles.note}>
        This program computes the same, edits and all. It needs <code>pip install torch transformers</code>.
      </p>
      {result && (
        <div className={styles.snippet}>
          <CodeTabs
            title="what is on screen"
            tabs={[{ label: 'PyTorch', code: pytorchSnippet({ ...result, request: inputs }).trimEnd() }]}
          />
        </div>
      )}
    </Stack>
  );
}
