import type { ReactNode } from 'react';

/** A student in a sentence. */
export function Who({ name, id }: { name: string; id?: string }): ReactNode {
  return <bdi translate="no">{`“${name}”${id ? ` (${id})` : ''}`}</bdi>;
}
