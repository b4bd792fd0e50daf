'use client';
import dynamic from 'next/dynamic';

/** Every chapter imports this, and only the pages that show it load the generators. */
export const LazyPractice = dynamic(() => import('./Practice').then((view) => view.Practice));
