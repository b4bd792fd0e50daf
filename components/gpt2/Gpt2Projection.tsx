import type { ReactNode } from 'react';
import { threeMaps } from '@/components/figures/opening/definitions';
import { useFigure } from '@/components/figures/useFigure';
import { Gpt2Status } from './Gpt2Status';
import { Sentences } from './Sentences';
import { Projection } from './projection/Projection';
import { useProjection } from './projection/useProjection';

/** The opening figure with its switch on. The sentences are the figure's own inputs, so they outlast the switch. */
export function Gpt2Projection(): ReactNode {
  const [{ texts }, update] = useFigure(threeMaps);
  const view = useProjection({ texts, layer: 0, head: 0 });
  return (
    <>
      <Sentences texts={texts} onChange={(next) => update({ texts: next })} />
      <Gpt2Status task={view.status} />
      <Projection view={view} />
    </>
  );
}
