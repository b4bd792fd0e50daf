import clsx from 'clsx';
import { type ReactNode, memo, use } from 'react';
import { LeastType } from '@/components/ui/leastType';
import { type Tone, toneClass } from '@/components/ui/tone';
import type { Vector } from '@/lib/linalg/matrix';
import { placeLabels } from '@/lib/plane/labels';
import { useNumberSize } from './Axes';
import type { ArrowSpec } from './arrows';
import { usePlane } from './context';
import styles from './Plane.module.css';

/** A label may have a letter for every so many pixels of its plane's width. */
const PIXELS_PER_LETTER = 12;
/** Such as B(Ax) or f(x + y): matrices, and at least one vector. */
const FORMULA = /^[A-Zf()]*[exy][A-Zfxy()+= ]*$/;
/** For a bold arrow and for a thin one. */
const FONT_SIZES = { letter: [20, 15], formula: [16, 14], word: [13, 11] };

interface Lettering {
  text: string;
  subscript: string;
  isSymbol: boolean;
  fontSize: number;
  width: number;
  height: number;
}

function shorten(text: string, size: number): string {
  const [letters, most] = [[...text], Math.max(14, Math.floor(size / PIXELS_PER_LETTER))];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

/** Estimated, in ems, because the exported HTML is laid out with no browser to measure in. */
function widthOf(text: string): number {
  return [...text].reduce(
    (total, letter) =>
      total +
      (/[ fijlt.,'’()]/.test(letter) ? 0.34 : /[mwA-Z]/.test(letter) ? 0.85 : letter > '\u2e7f' ? 1.15 : 0.6),
    0,
  );
}

function lettering(
  { label, subscript = '', look, isToken }: ArrowSpec,
  size: number,
  least: number,
): Lettering | undefined {
  if (!label) return undefined;
  const [text, below] = [shorten(label, size), shorten(subscript, size)];
  const isLetter = !isToken && /^\p{L}[′*]?$/u.test(text);
  const isSymbol = isLetter || (!isToken && FORMULA.test(text));
  const full = FONT_SIZES[isLetter ? 'letter' : isSymbol ? 'formula' : 'word'][look === 'thin' ? 1 : 0];
  // A letter stays larger than its subscript, which may be no smaller than the least size either.
  const fontSize = Math.max(size < 220 ? full - 2 : full, 10, least * (below ? 1.35 : 1));
  const width = Math.ceil(fontSize * widthOf(text) + Math.max(0.68 * fontSize, least) * widthOf(below)) + 2;
  return { text, subscript: below, isSymbol, fontSize, width, height: fontSize + 2 };
}

const Label = memo(function Label({
  text,
  subscript,
  isSymbol,
  fontSize,
  isMinor,
  tone,
}: Lettering & { isMinor: boolean; tone: Tone }): ReactNode {
  return (
    <text
      className={clsx(styles.label, isSymbol && styles.symbol, isMinor && styles.minor, toneClass(tone))}
      fontSize={fontSize}
    >
      {text}
      {subscript && (
        <tspan className={styles.subscript} dy="0.25em">
          {subscript}
        </tspan>
      )}
    </text>
  );
});

interface Props {
  arrows: readonly ArrowSpec[];
  keepClear?: readonly (readonly Vector[])[];
}

export function Labels({ arrows, keepClear = [] }: Props): ReactNode {
  const { size, toPixels } = usePlane();
  const [least, numberSize] = [use(LeastType), useNumberSize()];
  const letterings = arrows.map((arrow) => lettering(arrow, size, least));
  const boxes = placeLabels(
    arrows.map(({ from = [0, 0], to, look, handle }, index) => ({
      from: toPixels(look === 'dot' ? to : from),
      to: toPixels(to),
      clearance: handle ? 11 : 5,
      label: letterings[index],
    })),
    // Clear of the axis numbers, which run along the left and the bottom.
    { x: 2 * numberSize, y: 3, width: size - 2 * numberSize - 3, height: size - numberSize - 9 },
    toPixels([0, 0]),
    keepClear.map((points) => points.map(toPixels)),
  );

  return arrows.map(({ tone, look, faded }, index) => {
    const [box, letters] = [boxes[index], letterings[index]];
    if (!box || !letters) return null;
    return (
      // The group moves, since text that is moved itself is laid out again.
      <g
        key={index}
        transform={`translate(${box.x + box.width / 2} ${box.y + Math.round(box.height * 0.72)})`}
      >
        <Label {...letters} isMinor={look === 'thin'} tone={faded ? 'muted' : tone} />
      </g>
    );
  });
}
