'use client';
import type { ReactNode } from 'react';
import { PlaneModel } from '@/components/figures/plane-model/PlaneModel';
import { modelInThePlane } from './definitions';

export function ModelInThePlane(): ReactNode {
  return (
    <PlaneModel
      figure={modelInThePlane}
      caption="These points, maps and regions are the whole model. Under each word is its attention weight: the percentage of the attention that it receives. When you drag a query, a key or a value, you change its matrix, so the other words move too."
    />
  );
}
