import { type ComponentType, type ReactNode, lazy, useId } from 'react';
import { LazyPart } from '@/components/frame/Guard';
import { otherSharers } from '@/components/model/wording';
import { TabList, tabPanel } from '@/components/ui/Tabs';
import { Choice } from '@/components/ui/Choice';
import type { LabView } from '@/lib/model/formats/link';
import styles from '../heads.module.css';
import { HeadField, LayerField } from '../LayerAndHead';
import { look } from '../state';
import type { Lab } from '../useLab';
import { PlaneTab } from './PlaneTab';

type Tab = LabView['tab'];

const CONTENTS: Record<Tab, ComponentType<{ lab: Lab }>> = {
  votes: lazy(() => import('./VotesTab')),
  plane: PlaneTab,
  composition: lazy(() => import('./CompositionTab')),
  pattern: lazy(() => import('./PatternTab')),
  score: lazy(() => import('./ScoreTab')),
  entry: lazy(() => import('./EntryTab')),
  weights: lazy(() => import('./WeightsTab')),
  writes: lazy(() => import('./WritesTab')),
};
const FIRST_TABS: { value: Tab; label: string }[] = [
  { value: 'votes', label: 'What it does' },
  { value: 'plane', label: 'Drag it' },
  { value: 'composition', label: 'Built on' },
];
/** These share the last tab. */
const DETAILS: { value: Tab; label: string }[] = [
  { value: 'pattern', label: 'Its attention pattern' },
  { value: 'score', label: 'One score, q · k' },
  { value: 'entry', label: 'One entry of Q, K or V' },
  { value: 'weights', label: 'Its weight matrices' },
  { value: 'writes', label: 'The words that it raises' },
];

/** The chosen head, in one of several ways. */
export function HeadPane({ lab }: { lab: Lab }): ReactNode {
  const id = useId();
  const { layer, head, tab, predict } = lab.inputs;
  const Content = CONTENTS[tab];
  const others = head !== 'all' && otherSharers(lab.config, head);
  const isDetail = DETAILS.some(({ value }) => value === tab);
  const tabs = [...FIRST_TABS, { value: isDetail ? tab : DETAILS[0].value, label: 'The numbers' }];
  const name = head === 'all' ? `layer ${layer}, as one head,` : `head ${layer}.${head}`;
  const show = (next: Tab): void => look({ tab: next });
  return (
    <>
      <div className={styles.title}>
        <h2>{`${predict ? '2. ' : ''}What does ${name} do?`}</h2>
        {predict && (
          <div className={`screen-only ${styles.chooser}`}>
            <LayerField layer={layer} />
            <HeadField head={head} />
          </div>
        )}
        <TabList
          id={id}
          name="One head"
          className={styles.headTabs}
          tabs={tabs}
          value={tab}
          onChange={show}
        />
        {isDetail && <Choice name="Detail" options={DETAILS} value={tab} onChange={show} />}
      </div>
      {others && <p className={styles.key}>It shares its keys and values with {others}.</p>}
      <div {...tabPanel(id, tab)} className={styles.tab}>
        <LazyPart key={tab} what="This tab">
          {lab.study ? <Content lab={lab} /> : <div className={styles.blank} />}
        </LazyPart>
      </div>
    </>
  );
}
