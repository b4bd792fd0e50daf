import { type ReactNode, useState } from 'react';
import { Stack } from '@/components/ui/layout';
import { INTERVENTIONS, type InterventionName } from '@/lib/gpt2/insights/subjects';
import { SentenceChoice } from '../lab/SentenceChoice';
import { Measuring, useLabSubject } from './Measuring';
import { ChangeChoice, TrialView } from './TrialView';
import styles from './insights.module.css';

export default function TrialPanel(): ReactNode {
  const { subject, name } = useLabSubject();
  const [change, setChange] = useState<InterventionName>('identity-q');
  const [query, setQuery] = useState(Infinity);
  return (
    <Stack className={styles.panel}>
      <p className={styles.note}>
        {name}. Predict what will move, then make a change to this layer alone. The identity replaces a whole
        768 × 768 matrix and keeps its bias, so each head is handed its own 64 input coordinates. Dashes mark
        the output from before.
      </p>
      <SentenceChoice />
      <ChangeChoice change={change} onChange={setChange} />
      <Measuring what="trial" subject={{ ...subject, intervention: INTERVENTIONS[change] }}>
        {(data) => <TrialView data={data} query={query} onQuery={setQuery} />}
      </Measuring>
    </Stack>
  );
}
