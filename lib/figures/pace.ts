// Shares a drag's drawing out over frames. Pictures follow every move, numbers take turns where frames are slow,
// and what is hidden or off screen waits. Letting go brings everything up to date at once.

export interface Part {
  kind: 'picture' | 'numbers' | 'hidden';
  /** Where it is in the window. */
  boxes: () => readonly Box[];
  /** Draws the latest state. */
  catchUp: () => void;
}

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;
type Standing = 'always' | 'inTurn' | 'unseen';

/** A number is redrawn about once in this many frames at the least: ten times a second at 60 frames. */
const LONGEST_ROUND = 6;
/** Milliseconds of style, layout and paint in a frame. Between the two, the round keeps its length. */
const [QUICK_FRAME, SLOW_FRAME] = [2, 4];

let pressed: { x: number; y: number } | undefined;
let round = LONGEST_ROUND;
let frames = 0;
let isFrameAsked = false;
const standings = new Map<Part, Standing>();
/** The parts that show an old state, the oldest first. */
const behind = new Set<Part>();
/** Those of them that may draw with the next move. */
const due = new Set<Part>();

function standingOf(part: Part, { x, y }: { x: number; y: number }): Standing {
  if (part.kind === 'hidden') return 'unseen';
  const boxes = part.boxes();
  if (boxes.length > 0 && boxes.every(({ top, bottom }) => bottom < 0 || top > innerHeight)) return 'unseen';
  const isHeld = boxes.some(
    ({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom,
  );
  return isHeld || part.kind === 'picture' ? 'always' : 'inTurn';
}

function catchUp(parts: Iterable<Part>): void {
  for (const part of [...parts]) {
    behind.delete(part);
    due.delete(part);
    part.catchUp();
  }
}

function timeFrame(): void {
  const start = performance.now();
  // A timer set in a frame fires once that frame has been painted.
  setTimeout(() => {
    const cost = performance.now() - start;
    if (cost > SLOW_FRAME) round = Math.min(LONGEST_ROUND, round + 1);
    else if (cost < QUICK_FRAME) round = Math.max(1, round - 1);
  });
}

function onFrame(): void {
  isFrameAsked = false;
  // No move came to draw these.
  if (due.size > 0) catchUp(due);
  else if (frames++ % round === 0) timeFrame();

  const waiting = [...behind].filter((part) => standings.get(part) === 'inTurn');
  if (waiting.length === 0) return;
  const sharers = [...standings.values()].filter((standing) => standing === 'inTurn').length;
  waiting.slice(0, Math.ceil(sharers / round)).forEach((part) => due.add(part));
  askFrame();
}

function askFrame(): void {
  if (!isFrameAsked) requestAnimationFrame(onFrame);
  isFrameAsked = true;
}

/** Whether a part whose state has changed should draw it now. If not, its `catchUp` is called in time. */
export function mayDraw(part: Part): boolean {
  if (!pressed) return true;
  const standing = standings.get(part) ?? standingOf(part, pressed);
  standings.set(part, standing);
  askFrame();
  const may = due.delete(part) || standing === 'always' || (standing === 'inTurn' && round === 1);
  if (may) behind.delete(part);
  else behind.add(part);
  return may;
}

function settle(): void {
  standings.clear();
  catchUp(behind);
}

function press({ button, clientX, clientY }: PointerEvent): void {
  settle();
  pressed = button === 0 ? { x: clientX, y: clientY } : undefined;
}

function release(): void {
  pressed = undefined;
  settle();
}

/** Any press counts as a drag: on a handle, a slider or a cell. Calling this again does nothing. */
export function watchDrags(): void {
  addEventListener('pointerdown', press, true);
  // A select's list swallows the release of the press that opens it, so a choice or a key ends a press too.
  for (const name of ['pointerup', 'pointercancel', 'change', 'keydown'])
    addEventListener(name, release, true);
  addEventListener('blur', release);
  addEventListener('scroll', settle);
}
