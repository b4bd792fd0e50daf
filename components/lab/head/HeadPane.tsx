import { type ComponentType, type ReactNode, Suspense, lazy, useId } from 'react';
import { Guard } from '@/components/frame/Guard';
import { otherSharers } from '@/components/model/wording';
import { TabList, tabPanel } from '@/components/ui/Tabs';
import type { LabView } from '@/lib/model/formats/link';
import styles from '../heads.module.css';
import { look } from '../state';
import type { Lab } from '../useLab';
import { PlaneTab } from './PlaneTab';

const TABS: Record<LabView['tab'], { label: string; Content: ComponentType<{ lab: Lab }> }> = {
  plane: { label: 'Plane', Content: PlaneTab },
  pattern: { label: 'Pattern', Content: lazy(() => import('./PatternTab')) },
  score: { label: 'Score', Content: lazy(() => import('./ScoreTab')) },
  entry: { label: 'Entry', Content: lazy(() => import('./EntryTab')) },
  weights: { label: 'Weights', Content: lazy(() => import('./WeightsTab')) },
  writes: { label: 'Writes', Content: lazy(() => import('./WritesTab')) },
};
const OPTIONS = Object.entries(TABS).map(([value, { label }]) => ({ value: value as LabView['tab'], label }));

/** The chosen head, in one of several ways. */
export function HeadPane({ lab }: { lab: Lab }): ReactNode {
  const id = useId();
  const { layer, head, tab } = lab.inputs;
  const { Content } = TABS[tab];
  const others = head !== 'all' && otherSharers(lab.config, head);
  return (
    <>
      <div className={styles.title}>
        <h2>{head === 'all' ? `Layer ${layer} as one head` : `Head ${layer}.${head}`}</h2>
        <TabList
          id={id}
          name="One head"
          tabs={OPTIONS}
          value={tab}
          onChange={(next) => look({ tab: next })}
        />
      </div>
      {others && <p className={styles.key}>It shares its keys and values with {others}.</p>}
      <div {...tabPanel(id, tab)} className={styles.tab}>
        <Guard key={tab} what="This tab">
          <Suspense>{lab.study ? <Content lab={lab} /> : <div className={styles.blank} />}</Suspense>
        </Guard>
      </div>
    </>
  );
}
