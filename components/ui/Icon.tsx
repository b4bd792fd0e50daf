import type { ReactNode } from 'react';

const PATHS = {
  play: 'M4.5 2.5v11l9-5.5z',
  pause: 'M5 3v10M11 3v10',
  reset: 'M2.5 2.5v3.5H6M2.8 6A5.5 5.5 0 1 1 2.6 9',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  left: 'M7 4 3 8l4 4M3 8h10',
  right: 'm9 4 4 4-4 4M13 8H3',
  share: 'M8 10V2M5 4.5 8 2l3 2.5M3 8v5.5h10V8',
  expand: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  close: 'M3.5 3.5l9 9M12.5 3.5l-9 9',
  copy: 'M5.5 5.5h8v8h-8zM2.5 10.5v-8h8',
  code: 'M2 2h4.5v4.5H2zM9.5 2H14v4.5H9.5zM2 9.5h4.5V14H2zM9.5 9.5h2v2H14V14M9.5 14h1.5M14 9.5v.01',
  more: 'M2.5 8h1M7.5 8h1M12.5 8h1',
  search: 'M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0M10.3 10.3 14 14',
  tick: 'M2.5 8.5 6.5 12.5 13.5 4',
  theme: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2v12M9.5 2.5v11M11 3v10M12.5 4.5v7',
} as const;

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg
      aria-hidden
      width="15"
      height="15"
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none' }}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
