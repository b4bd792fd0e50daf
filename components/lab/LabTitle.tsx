'use client';
import { type ReactNode, useEffect } from 'react';
import { useConfig } from '@/components/model/useConfig';

/** The page is named for the model that it runs. */
export function LabTitle(): ReactNode {
  const title = `The ${useConfig().title} lab`;
  useEffect(() => {
    document.title = document.title.replace(/^The .*? lab/, title);
  }, [title]);
  return <span>{title}</span>;
}
