import type { ReactNode } from 'react';
import { LazyTurnAHead } from '@/components/model/heads/LazyTurnAHead';
import type { FigureProps } from './props';

export function TurnedHead({ values: [[degrees]], onChange }: FigureProps<'turn'>): ReactNode {
  return <LazyTurnAHead degrees={degrees} onTurn={(next) => onChange([[next]])} />;
}
