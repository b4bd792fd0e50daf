'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { LazyTurnAHead } from '@/components/model/heads/LazyTurnAHead';
import { turnARealHead } from './definitions';

function Drawing(): ReactNode {
  const [{ turn }, update] = useFigure(turnARealHead);
  return <LazyTurnAHead degrees={turn} onTurn={(next) => update({ turn: next })} />;
}

export const TurnARealHead = framed(turnARealHead, Drawing, {
  convention: 'row',
  caption:
    'Orange dots are keys, and the circle around a key shows its attention weight. Drag the query along the rings. The plane shows only two of 64 dimensions, but the change is made to the real head, and each prediction comes from GPT-2.',
});
