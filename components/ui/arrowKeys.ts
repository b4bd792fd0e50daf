import type { KeyboardEvent } from 'react';

type Step = readonly [right: number, down: number];

const STEPS: Record<string, Step | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Takes an arrow key for the caller, and gives its direction. With Alt or Meta it is left to the browser's history. */
export function takeArrowKey(event: KeyboardEvent): Step | undefined {
  const step = event.altKey || event.metaKey ? undefined : STEPS[event.key];
  if (step) event.preventDefault();
  return step;
}
