import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { useStore } from '@/components/ui/useStore';
import type { JobProgress } from '@/lib/model/job';
import type { ModelProblem } from '@/lib/model/problem';
import { type Precision, type Provenance, isRecorded } from '@/lib/model/provenance';
import {
  cancelDownloads,
  clearCache,
  forgetFile,
  modelSession,
  retry,
  retryCaching,
} from '@/lib/model/worker/client';
import { formatBytes } from '@/lib/numbers/bytes';
import { Offers } from './Offers';
import styles from './model.module.css';
import { RoundedWords } from './RoundedWords';
import { describeSource, nameTokens } from './provenance';
import { type Task, awaitedOf } from './useAnswer';

export function ProblemNotice({
  problem: { kind, message, tokens = [] },
}: {
  problem: ModelProblem;
}): ReactNode {
  const { chosen } = useStore(modelSession);
  const actions = (
    <>
      {kind === 'script' && <Button onClick={() => location.reload()}>Reload the page</Button>}
      <Button onClick={retry}>Try again</Button>
      {chosen && <Button onClick={forgetFile}>Stop using the file</Button>}
    </>
  );
  return (
    <Notice error={kind !== 'cancelled'} actions={kind !== 'input' && actions}>
      {message}
      {kind === 'weights' && !chosen && (
        <>
          {tokens.length > 0 && ` No embedding is loaded for ${nameTokens(tokens)}.`}
          <span className={styles.aside}>
            A model.safetensors on disk works too: choose it under “Weights” in the lab.
          </span>
        </>
      )}
    </Notice>
  );
}

function describeProgress(progress: JobProgress | undefined): string {
  if (!progress) return 'Running the model';
  const { phase, done, total } = progress;
  if (phase === 'compute') return `Running block ${done} of ${total}`;
  return `${phase === 'read' ? 'Reading' : 'Downloading'} weights: ${formatBytes(done)} of ${formatBytes(total)}`;
}

function ProgressBar({ progress }: { progress?: JobProgress }): ReactNode {
  return (
    <div className={styles.progress}>
      <progress aria-label="The model’s progress" value={progress?.done} max={progress?.total} />
      <span>{describeProgress(progress)}</span>
      {progress?.phase === 'download' && (
        <Button look="quiet" onClick={cancelDownloads}>
          Cancel
        </Button>
      )}
    </div>
  );
}

function CacheNotice(): ReactNode {
  const { cacheFault } = useStore(modelSession);
  if (!cacheFault) return null;
  const actions = (
    <>
      <Button onClick={retryCaching}>Try again</Button>
      <Button onClick={() => clearCache().then(retryCaching, retryCaching)}>Clear cached weights</Button>
    </>
  );
  return (
    <Notice error actions={actions}>
      {cacheFault}
    </Notice>
  );
}

function leadOf(result: Provenance, problem?: ModelProblem): string {
  if (isRecorded(result)) return 'Recorded from ';
  return problem ? 'The last result that ran is left below. It came from ' : 'Computed here by ';
}

interface Props {
  task: Task;
  /** For a second request on a page that already names its weights: nothing is shown once the answer is in. */
  quiet?: boolean;
  /** Called with the model that the reader takes. Both are offered whenever more weights are needed. */
  onPrecision: (precision: Precision) => void;
}

/** What a request is waiting for (consent, a download, a retry), or else which weights answered it. */
export function ModelStatus({ task, quiet, onPrecision }: Props): ReactNode {
  const { result } = task;
  const { problem, progress, isBusy } = awaitedOf(task);
  const showsProgress = isBusy && (progress !== undefined || !result);
  return (
    <div className={`ui ${quiet ? '' : styles.status}`}>
      {problem?.offers && (
        <Offers
          offers={problem.offers}
          isRecorded={isRecorded(task.awaited && result)}
          onPrecision={onPrecision}
        />
      )}
      {problem && !problem.offers && <ProblemNotice problem={problem} />}
      {showsProgress && <ProgressBar progress={progress} />}
      {!quiet && result && (!showsProgress || task.awaited) && (
        <p className={styles.source}>{`${leadOf(result, task.problem)}${describeSource(result)}.`}</p>
      )}
      {!quiet && !task.problem && result?.rounded && <RoundedWords rounded={result.rounded} />}
      {!quiet && <CacheNotice />}
    </div>
  );
}
