'use client';
import { useEffect } from 'react';

/** Marks the page as live once its scripts have taken over. */
export function Startup(): null {
  useEffect(() => {
    document.documentElement.dataset.ready = '';
  }, []);
  return null;
}
