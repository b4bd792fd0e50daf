import type { CDPSession } from '@playwright/test';

/** One line of the benchmark's table. One without a target is only reported, and claims nothing. */
export type Measurement = { what: string; measured: string } & (
  { target: string; holds: boolean } | { target?: undefined; holds?: undefined }
);

/** The processor time of all the main thread's tasks so far, which stands still while other programs have the cores. */
export async function millisecondsWorked(session: CDPSession): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
}
