import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const WINDOW_HEIGHT = 800;
let page, frames, paintTime, mayDraw;

beforeEach(async () => {
  [page, frames, paintTime] = [new EventTarget(), [], 10];
  vi.useFakeTimers();
  vi.stubGlobal('innerHeight', WINDOW_HEIGHT);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback));
  let now = 0;
  vi.stubGlobal('performance', { now: () => (now += paintTime) });
  vi.resetModules();
  const pace = await import('./pace');
  pace.watchDrags();
  mayDraw = pace.mayDraw;
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const send = (type) =>
  page.dispatchEvent(Object.assign(new Event(type), { button: 0, clientX: 5, clientY: 5 }));

function endFrame() {
  frames.splice(0).forEach((callback) => callback());
  vi.runAllTimers();
}

/** Parts at these heights that show one shared number. */
function figure(tops, kind = 'numbers') {
  let state = 0;
  const parts = tops.map((top) => ({
    kind,
    shown: 0,
    boxes: () => [{ left: 0, right: 100, top, bottom: top + 10 }],
    catchUp() {
      this.shown = state;
    },
  }));
  const lags = () => parts.map(({ shown }) => state - shown);
  function move() {
    state++;
    parts.filter(mayDraw).forEach((part) => part.catchUp());
    endFrame();
    return lags();
  }
  return { move, lags };
}

const TWELVE_ON_SCREEN = Array.from({ length: 12 }, (_, index) => 100 + 20 * index);

test('with nothing pressed, everything draws at once', () => {
  expect(figure([100, 5000]).move()).toEqual([0, 0]);
});

test('a picture, and the part that is held, follow every move', () => {
  const [picture, held] = [figure([100], 'picture'), figure([0, 100])];
  send('pointerdown');
  expect(picture.move()).toEqual([0]);
  expect(held.move()).toEqual([0, 1]);
});

test('a hidden part waits for the release, even under the pointer', () => {
  const { move, lags } = figure([0], 'hidden');
  send('pointerdown');
  move();
  expect(move()).toEqual([2]);
  send('pointerup');
  expect(lags()).toEqual([0]);
});

test('in slow frames, numbers share the frames evenly and none falls far behind', () => {
  const { move } = figure(TWELVE_ON_SCREEN);
  send('pointerdown');
  move();
  for (let frame = 0; frame < 40; frame++) {
    const lags = move();
    expect(lags.filter((lag) => lag === 0)).toHaveLength(2);
    expect(Math.max(...lags)).toBeLessThanOrEqual(6);
  }
});

test('in quick frames, numbers come to follow every move', () => {
  paintTime = 0.5;
  const { move } = figure(TWELVE_ON_SCREEN);
  send('pointerdown');
  for (let frame = 0; frame < 30; frame++) move();
  expect([...move(), ...move()].every((lag) => lag === 0)).toBe(true);
});

test('when the pointer rests, all on screen catches up and the frames stop', () => {
  const { move, lags } = figure([...TWELVE_ON_SCREEN, WINDOW_HEIGHT + 1]);
  send('pointerdown');
  move();
  for (let frame = 0; frame < 7; frame++) endFrame();
  expect(lags()).toEqual([...TWELVE_ON_SCREEN.map(() => 0), 1]);
  expect(frames).toEqual([]);
});

test.each(['pointerup', 'pointercancel', 'change', 'keydown', 'blur', 'scroll'])(
  '%s leaves nothing behind',
  (type) => {
    const { move, lags } = figure([-50, 100, 5000]);
    send('pointerdown');
    expect(move()).toEqual([1, 1, 1]);
    send(type);
    expect(lags()).toEqual([0, 0, 0]);
  },
);
