'use client';
import { type ReactNode, lazy } from 'react';
import { LazyPart } from '@/components/frame/Guard';
import { Disclosure } from '@/components/ui/Disclosure';
import styles from './extras.module.css';

const MapFacts = lazy(() => import('./MapFacts'));

export function Inspect(): ReactNode {
  return (
    <div className={`full ${styles.inspect}`}>
      <Disclosure lazy summary="What each map does: determinant, rank, singular values and fixed directions">
        <p className={styles.lead}>
          A map turns the unit circle into an ellipse, whose half-axes are its singular values. An
          eigenvector, drawn as a dashed line, is only scaled and never rotated.
        </p>
        <LazyPart what="This panel" meanwhile={<p className="ui tone-muted">Working it out…</p>}>
          <MapFacts />
        </LazyPart>
      </Disclosure>
    </div>
  );
}
