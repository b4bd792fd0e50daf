export interface JobProgress {
  phase: 'download' | 'read' | 'compute';
  /** In bytes, or while computing in blocks. */
  done: number;
  total: number;
  /** From a question that is answered bit by bit: the answer so far. */
  partial?: unknown;
}

/** How a caller follows a request, and drops it once a newer one has taken its place. */
export interface Job {
  signal?: AbortSignal;
  onProgress?: (progress: JobProgress) => void;
}

const LONGEST_RUN_MS = 40;
let lastPause = 0;

export function isTimeToPause(): boolean {
  return performance.now() - lastPause > LONGEST_RUN_MS;
}

/** Between two steps of a long computation: lets waiting messages in now and then, and stops a dropped job. */
export async function pause({ signal }: Job): Promise<void> {
  if (isTimeToPause()) {
    // A message takes its turn behind the others at once, where a timer would add up to 4 ms.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(undefined);
    });
    port1.close();
    lastPause = performance.now();
  }
  signal?.throwIfAborted();
}
