import styles from './planeModel.module.css';
import type { ReactNode } from 'react';
import { Bars } from '@/components/matrix/Bars';
import { ENDINGS } from '@/lib/attention/planeModel';
import type { Vector } from '@/lib/linalg/matrix';

const TINTS = ENDINGS.map((ending) => styles[ending]);

export function EndingBars({ probabilities }: { probabilities: Vector }): ReactNode {
  return (
    <Bars
      name="Probabilities of the next word"
      labels={ENDINGS}
      labelTone="x"
      values={probabilities}
      tints={TINTS}
    />
  );
}
