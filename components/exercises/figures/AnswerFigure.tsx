import dynamic from 'next/dynamic';
import type { ComponentType, ReactNode } from 'react';
import type { NumbersFigure } from '@/lib/exercises/figures';
import styles from './figures.module.css';
import type { FigureProps } from './props';

/** A page loads only the figures that it shows. */
const FIGURES: { [Type in NumbersFigure['type']]: ComponentType<FigureProps<Type>> } = {
  routes: dynamic(() => import('./Routes').then((figures) => figures.Routes)),
  map: dynamic(() => import('./planes').then((figures) => figures.MapPlane)),
  sum: dynamic(() => import('./planes').then((figures) => figures.SumPlane)),
  input: dynamic(() => import('./planes').then((figures) => figures.InputPlane)),
  tokens: dynamic(() => import('./attention').then((figures) => figures.TokensPlane)),
  query: dynamic(() => import('./attention').then((figures) => figures.QueryPlane)),
  softmax: dynamic(() => import('./attention').then((figures) => figures.SoftmaxTable)),
  scores: dynamic(() => import('./attention').then((figures) => figures.ScoreTables)),
  model: dynamic(() => import('./ModelPlanes').then((figures) => figures.ModelPlanes)),
  turn: dynamic(() => import('./TurnedHead').then((figures) => figures.TurnedHead)),
  strip: dynamic(() => import('./Strip').then((figures) => figures.Strip)),
};

export function AnswerFigure(props: FigureProps): ReactNode {
  const Drawing = FIGURES[props.figure.type] as ComponentType<FigureProps>;
  return (
    <div className={styles.figure}>
      <Drawing {...props} />
    </div>
  );
}
