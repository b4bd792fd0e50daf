'use client';
import type { ReactNode } from 'react';
import { Fault } from '@/components/frame/Guard';

/** For a fault that no part of the page kept to itself. */
export default function PageFault({ error, reset }: { error: Error; reset: () => void }): ReactNode {
  return (
    <main className="prose">
      <h1>QKV Atlas</h1>
      <div>
        <Fault what="This page" error={error} onRetry={reset} />
      </div>
    </main>
  );
}
