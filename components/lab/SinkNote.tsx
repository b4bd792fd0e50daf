import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import { Switch } from '@/components/ui/Switch';
import { Row } from '@/components/ui/layout';
import type { LabView } from '@/lib/model/formats/link';
import styles from './heads.module.css';
import { look } from './state';

/** From this weight on the first token, a reader will wonder about it. */
export const SINK_WEIGHT = 0.3;

/** `children` says where the sink is seen. */
export function SinkNote({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={styles.key}>
      {children} That token is an <SiteLink href="/learn/glossary/#attention-sink">attention sink</SiteLink>:
      the weights must add up to 1, so a head puts its unused weight there.
    </p>
  );
}

export function SinkSwitch({ sink }: Pick<LabView, 'sink'>): ReactNode {
  return (
    <>
      <Row start className="screen-only">
        <Switch value={sink === 'hidden'} onChange={(isOn) => look({ sink: isOn ? 'hidden' : 'shown' })}>
          Leave out the first token
        </Switch>
      </Row>
      {sink === 'hidden' && (
        <p className={styles.key}>
          The first token’s weight is left out, and the other weights are scaled to add up to 1. The model
          itself is unchanged.
        </p>
      )}
    </>
  );
}
