import type { ReactNode } from 'react';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Panels, Row, Stack } from '@/components/ui/layout';
import type { HeadPattern } from '@/lib/model/questions/pattern';
import { shareOnJob } from '@/lib/model/readouts/attention';
import { type HeadJob, NAMED_HEADS, type NamedHead, namesOf } from '@/lib/model/recorded/subjects';
import { formatPercent } from '@/lib/numbers/format';
import { BEHAVIOUR_WORDS } from '../heads/wording';
import { AttentionLines, MOST_ROWS } from './AttentionLines';
import styles from './insights.module.css';
import { type QueryChoice, TokenChoice } from './TokenChoice';

function jobOf(head: NamedHead): HeadJob {
  return namesOf(NAMED_HEADS).filter((job) => NAMED_HEADS[job].some((name) => name === head))[0];
}

export function HeadChoice({
  head,
  onHead,
}: {
  head: NamedHead;
  onHead: (head: NamedHead) => void;
}): ReactNode {
  const job = jobOf(head);
  return (
    <Row>
      <Segmented
        name="Job"
        options={namesOf(BEHAVIOUR_WORDS).map((value) => ({ value, label: BEHAVIOUR_WORDS[value].name }))}
        value={job}
        onChange={(next) => onHead(NAMED_HEADS[next][0])}
      />
      <Segmented name="Layer.head" labelled options={NAMED_HEADS[job]} value={head} onChange={onHead} />
    </Row>
  );
}

export function TourView({
  data,
  head,
  onQuery,
  ...props
}: QueryChoice & { data: HeadPattern; head: NamedHead }): ReactNode {
  const choice = { query: Math.min(props.query, data.labels.length - 1), onQuery };
  const job = jobOf(head);
  const share = shareOnJob(job, data);
  return (
    <Panels count={2} centred>
      <AttentionLines name="Attention" {...data} {...choice} />
      <Stack>
        <p className={styles.rule}>{BEHAVIOUR_WORDS[job].rule}</p>
        <Readout
          name="Weight spent on the job"
          tone="accent"
          working={
            share === undefined
              ? 'It needs a longer sentence, with a token that comes back.'
              : `On average, this much of the weight ${BEHAVIOUR_WORDS[job].target}.`
          }
        >
          {share === undefined ? 'Nothing to do here' : formatPercent(share)}
        </Readout>
        {data.labels.length > MOST_ROWS && <TokenChoice labels={data.labels} {...choice} />}
      </Stack>
    </Panels>
  );
}
