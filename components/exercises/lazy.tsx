'use client';
// Every chapter imports these, and only the pages that show one load its script.
import dynamic from 'next/dynamic';

export const LazyPractice = dynamic(() => import('./Practice').then((view) => view.Practice));
export const LazyOwnAttention = dynamic(() => import('./OwnAttention').then((view) => view.OwnAttention));
export const LazyCompositionPractice = dynamic(() =>
  import('./CompositionPractice').then((view) => view.CompositionPractice),
);
