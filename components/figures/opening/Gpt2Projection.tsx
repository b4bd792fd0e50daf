import { type ReactNode, useEffect, useState } from 'react';
import { useFigure } from '@/components/frame/useFigure';
import { ModelStatus } from '@/components/model/ModelStatus';
import { Sentences } from '@/components/model/Sentences';
import { Projection } from '@/components/model/projection/Projection';
import { useProjection } from '@/components/model/projection/useProjection';
import { useModel } from '@/components/model/useModel';
import { useShape } from '@/components/model/useShape';
import { type Picture, type RecordedPicture, readPicture } from '@/lib/model/picture';
import type { Precision } from '@/lib/model/types';
import { WhoReadsWhom } from './WhoReadsWhom';
import { threeMaps } from './definitions';
import styles from './opening.module.css';

/** After this long the weights start to download, whether the recording has come or not. */
const HEAD_START_MS = 5000;

/** The recording, and whether the weights may now have the line. */
function useRecording(): [Picture | undefined, boolean] {
  const [picture, setPicture] = useState<Picture>();
  const [isLineFree, setLineFree] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLineFree(true), HEAD_START_MS);
    // Fetched and not imported, or every visitor would save it for offline use. Without it, the live picture still comes.
    void fetch(new URL('./picture.recorded.json', import.meta.url))
      .then(async (response) => setPicture(readPicture((await response.json()) as RecordedPicture)))
      .catch(() => undefined)
      .finally(() => setLineFree(true));
    return () => clearTimeout(timer);
  }, []);
  return [picture, isLineFree];
}

/** The opening figure with its switch on. The sentences are the figure's own inputs, so they outlast the switch. */
export function Gpt2Projection(): ReactNode {
  const [{ texts, role, row, column }, update] = useFigure(threeMaps);
  const shape = useShape();
  const [recording, isLineFree] = useRecording();
  const [precision, setPrecision] = useState<Precision>();
  const view = useProjection(
    useModel('run', isLineFree ? { texts, layer: 0, head: 0, precision } : undefined),
  );
  const isOfOtherTexts = String(recording?.texts) !== String(texts);
  const batch = view.batch ?? (isOfOtherTexts ? undefined : recording?.batch);
  return (
    <>
      <Sentences texts={texts} onChange={(next) => update({ texts: next })} />
      <div className={styles.reading}>
        {batch && !(view.batch && view.isStale) && <WhoReadsWhom batch={batch} shape={shape} />}
      </div>
      <ModelStatus task={view.status} onPrecision={setPrecision} />
      <Projection
        view={{ ...view, entry: { role, row, column }, chooseEntry: update }}
        recording={recording}
        isOfOtherTexts={isOfOtherTexts}
      />
    </>
  );
}
