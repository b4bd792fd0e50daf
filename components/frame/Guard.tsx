'use client';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { MissingScript, isFailedImport, messageOf, missingScript } from '@/lib/site/missingScript';

interface FaultProps {
  /** What failed, to begin a sentence: "This figure". */
  what: string;
  error: unknown;
  onRetry?: () => void;
}

/** Says why a part of the page failed, and offers the way on. */
export function Fault({ what, error, onRetry }: FaultProps): ReactNode {
  const [explained, setExplained] = useState<MissingScript>();
  useEffect(() => {
    if (isFailedImport(error)) void missingScript(what).then(setExplained);
  }, [what, error]);

  const cause = isFailedImport(error) ? explained : error;
  if (cause === undefined) return null;
  return cause instanceof MissingScript ? (
    <Notice error actions={<Button onClick={() => location.reload()}>Reload the page</Button>}>
      {cause.message}
    </Notice>
  ) : (
    <Notice error actions={onRetry && <Button onClick={() => onRetry()}>Start it again</Button>}>
      {what} stopped working: {messageOf(cause)}
    </Notice>
  );
}

/** Keeps a fault inside one part of a page. */
export function Guard({
  what,
  onRetry,
  children,
}: Omit<FaultProps, 'error'> & { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary
      onReset={onRetry}
      fallbackRender={({ error, resetErrorBoundary }) => (
        <Fault what={what} error={error} onRetry={resetErrorBoundary} />
      )}
    >
      {children}
    </ErrorBoundary>
  );
}

/** A guard for a part whose script loads when it is first shown. `meanwhile` stands in for it until then. */
export function LazyPart({
  what,
  meanwhile,
  children,
}: {
  what: string;
  meanwhile?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Guard what={what}>
      <Suspense fallback={meanwhile}>{children}</Suspense>
    </Guard>
  );
}
