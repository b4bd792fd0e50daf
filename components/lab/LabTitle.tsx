'use client';
import type { ReactNode } from 'react';
import { useConfig } from '@/components/model/useConfig';

/** The page and the browser's tab are named for the model that runs. React moves the `<title>` into the head. */
export function LabTitle(): ReactNode {
  const title = `The ${useConfig().title} lab`;
  return (
    <>
      <title>{`${title} · QKV Atlas`}</title>
      <span>{title}</span>
    </>
  );
}
