'use client';
import { type ReactNode, Suspense, lazy, useRef } from 'react';
import { Figure } from '@/components/frame/Figure';
import { liveValues } from '@/components/frame/useFigure';
import { ButtonLink } from '@/components/ui/Button';
import { VectorLetter } from '@/components/ui/Letter';
import { Switch } from '@/components/ui/Switch';
import { useStore, useStoreInView, useStorePart } from '@/components/ui/useStore';
import { apply, column } from '@/lib/linalg/matrix';
import { matrixField } from '@/lib/figures/fields';
import { DEFAULT_INPUTS, writeLabLink } from '@/lib/model/formats/link';
import { formatNumber, formatVector } from '@/lib/numbers/format';
import { writeFragment } from '@/lib/site/fragment';
import { WorkedExample } from './WorkedExample';
import { threeMaps } from './definitions';
import styles from './opening.module.css';

const Gpt2Projection = lazy(async () => ({
  default: (await import('./Gpt2Projection')).Gpt2Projection,
}));

export const OpeningValue = liveValues(threeMaps, {
  x: ({ x }) => formatVector(x),
  x1: ({ x }) => formatNumber(x[0]),
  x2: ({ x }) => formatNumber(x[1]),
  column1: ({ wq }) => formatVector(column(wq, 0)),
  column2: ({ wq }) => formatVector(column(wq, 1)),
  q: ({ wq, x }) => formatVector(apply(wq, x)),
  k: ({ wk, x }) => formatVector(apply(wk, x)),
  v: ({ wv, x }) => formatVector(apply(wv, x)),
});

const EXAMPLE_CAPTION = (
  <>
    Our word has two numbers, and is drawn as the arrow <VectorLetter of="x" />: <OpeningValue of="x1" /> to
    the right and <OpeningValue of="x2" /> up. Each matrix transforms the grid. Its two columns, the thin
    arrows, are the new “right” and “up”. The dashed lines show that every result takes the same steps on its
    own grid.
  </>
);

const GPT2_CAPTION =
  'The same picture, from GPT-2’s own weights. Two of your tokens span a plane among the 768 dimensions, and each map takes that plane to another plane. Lengths and angles within a plane are exact, but each plane has its own axes. The planes leave out the bias, and the batch below includes it.';

function useIsGpt2(): boolean {
  return useStorePart(threeMaps.store, ({ gpt2 }) => gpt2);
}

/** What the page's introduction asks the reader to do. */
export function Invitation({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className={styles.invitation}>
      {useIsGpt2() ? 'Type your own sentence, choose two of its tokens, and drag x.' : children}
    </span>
  );
}

/** A link that turns the switch on. A link replaces all of a figure's inputs, so this one carries the present ones. */
export function SwitchLink({ children }: { children: ReactNode }): ReactNode {
  const place = useRef<HTMLAnchorElement>(null);
  const inputs = { ...useStoreInView(threeMaps.store, place), gpt2: true };
  return (
    <a ref={place} href={writeFragment([['figure', threeMaps.id], ...threeMaps.entriesOf(inputs)])}>
      {children}
    </a>
  );
}

function OpenElsewhere(): ReactNode {
  const { gpt2, texts, x, wq, wk, wv } = useStore(threeMaps.store);
  const scene = Object.entries({ x: [x], wq, wk, wv }).map(
    ([key, value]) => [key, matrixField(value).write(value)] as const,
  );
  const href = gpt2
    ? `/gpt2/${writeLabLink({ ...DEFAULT_INPUTS, texts })}`
    : `/playground/${writeFragment(scene)}`;
  return (
    <ButtonLink look="quiet" href={href}>
      {gpt2 ? 'Open in the lab' : 'Open in playground'}
    </ButtonLink>
  );
}

export function ThreeMaps(): ReactNode {
  const gpt2 = useIsGpt2();
  return (
    <Figure
      figure={threeMaps}
      width="full"
      className={styles.opening}
      convention={gpt2 ? 'row' : 'col'}
      caption={gpt2 ? GPT2_CAPTION : EXAMPLE_CAPTION}
      tools={<OpenElsewhere />}
    >
      <div className={styles.mode}>
        <Switch name="GPT-2" off="2×2 example" value={gpt2} onChange={(on) => threeMaps.update({ gpt2: on })}>
          GPT-2, 768 → 2304
        </Switch>
      </div>
      {/* React hydrates a Suspense boundary after the rest of the page, so one round the example could lose a first move. */}
      {gpt2 ? (
        <Suspense fallback={<WorkedExample />}>
          <Gpt2Projection />
        </Suspense>
      ) : (
        <WorkedExample />
      )}
    </Figure>
  );
}
