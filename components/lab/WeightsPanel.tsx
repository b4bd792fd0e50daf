import { type ReactNode, useEffect, useState } from 'react';
import { describeSource } from '@/components/model/provenance';
import type { Task } from '@/components/model/useAnswer';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { FileButton } from '@/components/ui/FileButton';
import { Notice } from '@/components/ui/Notice';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { useStore } from '@/components/ui/useStore';
import { problemOf } from '@/lib/model/problem';
import {
  cachedBytes,
  changeHub,
  chooseFile,
  clearCache,
  forgetFile,
  modelSession,
} from '@/lib/model/worker/client';
import { readHubSetting } from '@/lib/model/worker/hubSetting';
import styles from './lab.module.css';
import { formatBytes } from '@/lib/numbers/bytes';

/** Runs an action, and gives a notice of how the last one failed. */
function useAction(): [(action: () => unknown) => Promise<void>, ReactNode] {
  const [fault, setFault] = useState<string>();
  async function act(action: () => unknown): Promise<void> {
    setFault(undefined);
    try {
      await action();
    } catch (error) {
      setFault(problemOf(error).message);
    }
  }
  return [act, fault && <Notice error>{fault}</Notice>];
}

function FileSetting(): ReactNode {
  const { chosen } = useStore(modelSession);
  const [act, notice] = useAction();
  return (
    <Stack>
      <h3>A file on disk</h3>
      <p className={styles.note}>
        The model.safetensors of the model that is chosen above, or for GPT-2 that of distilgpt2. It is read
        in slices, stays on this device, and takes the place of every other source. A light model made from it
        is cached.
      </p>
      <Row start>
        <FileButton name="Choose a model.safetensors" onFiles={([file]) => act(() => chooseFile(file))}>
          Choose a model.safetensors
        </FileButton>
        {chosen && <Button onClick={forgetFile}>Stop using {chosen.file.name}</Button>}
      </Row>
      {notice}
    </Stack>
  );
}

function HubSetting(): ReactNode {
  const [address, setAddress] = useState(readHubSetting);
  const [saved, setSaved] = useState<string>();
  const [act, notice] = useAction();
  function save(): void {
    changeHub(address);
    setAddress(readHubSetting());
    setSaved(readHubSetting());
  }
  return (
    <Stack>
      <h3>The hub</h3>
      <p className={styles.note}>
        What this site lacks comes from here, and only once you agree. Give a mirror’s address, or none for
        the default.
      </p>
      <form
        className={styles.hub}
        onSubmit={(event) => {
          event.preventDefault();
          void act(save);
        }}
      >
        <input
          className="field"
          aria-label="Hub address"
          inputMode="url"
          autoCapitalize="off"
          value={address}
          onChange={(event) => setAddress(event.target.value)}
        />
        <Button type="submit">Use it</Button>
        <span aria-live="polite" className={styles.note}>
          {saved === address && 'In use.'}
        </span>
      </form>
      {notice}
    </Stack>
  );
}

function CacheSetting({ task }: { task: Task }): ReactNode {
  const [bytes, setBytes] = useState<number>();
  const [act, notice] = useAction();
  const { result, problem } = task;
  useEffect(() => {
    // A worker that has failed is reported above the picture.
    cachedBytes().then(setBytes, () => setBytes(undefined));
  }, [result, problem]);
  return (
    <Stack>
      <h3>The cache</h3>
      <p className={styles.note}>
        Downloaded weights are kept in this browser, so they are fetched once and work offline. Of this model:{' '}
        <output aria-label="Cached weights">
          {bytes !== undefined && (bytes > 0 ? `${formatBytes(bytes)} is cached.` : 'Nothing is cached.')}
        </output>
      </p>
      <Row start>
        <Button onClick={() => act(() => clearCache().then(cachedBytes).then(setBytes))}>
          Clear cached weights
        </Button>
      </Row>
      {notice}
    </Stack>
  );
}

export function WeightsPanel({ task }: { task: Task }): ReactNode {
  return (
    <Disclosure summary="Weights" lazy>
      <Stack>
        <p className={styles.note}>
          {task.result && `In use: ${describeSource(task.result)}. `}
          Without a file, each weight comes from the first source that has it: GPT-2’s starter set (layer 0,
          the commonest tokens, and every other token rounded to 8 bits), this site’s own copy of the model,
          then the Hugging Face hub.
        </p>
        <Panels count={3} className={styles.settings}>
          <FileSetting />
          <HubSetting />
          <CacheSetting task={task} />
        </Panels>
      </Stack>
    </Disclosure>
  );
}
