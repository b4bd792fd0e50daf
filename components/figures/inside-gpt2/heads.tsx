'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { HeadChoice, TourView } from '@/components/model/insights/TourView';
import { ChangeChoice, TrialView } from '@/components/model/insights/TrialView';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Scroller, Stack } from '@/components/ui/layout';
import { softmax } from '@/lib/attention/head';
import { range, scale, sum, transpose } from '@/lib/linalg/matrix';
import { GPT2 } from '@/lib/model/config';
import type { HeadScores } from '@/lib/model/questions/headScores';
import type { Recording } from '@/lib/model/recorded/recording';
import { FIRST_LAYER, INTERVENTIONS, tourSubject, trialSubject } from '@/lib/model/recorded/subjects';
import { formatPercent, formatShare } from '@/lib/numbers/format';
import styles from './figures.module.css';
import { Recorded } from './Recorded';
import { changeAHead, namedHeads, twelveHeads } from './definitions';

const DIVISORS = [
  { value: 'head', label: `√${GPT2.headWidth}, as GPT-2 does`, by: Math.sqrt(GPT2.headWidth) },
  { value: 'model', label: `√${GPT2.width}`, by: Math.sqrt(GPT2.width) },
  { value: 'none', label: '1 (no scaling)', by: 1 },
] as const;

function HeadRows({ labels, scores }: HeadScores): ReactNode {
  const [{ divisor }, , bind] = useFigure(twelveHeads);
  const [{ by }] = DIVISORS.filter(({ value }) => value === divisor);
  const weights = scores.map((row) => softmax(scale(row, 1 / by)));
  // A dot product over all 768 is the sum of the twelve over 64.
  const asOne = softmax(scale(transpose(scores).map(sum), 1 / Math.sqrt(GPT2.width)));
  const shared = {
    columnLabels: labels,
    rowTone: 'x',
    extent: 1,
    format: formatShare,
  } as const;
  return (
    <Stack className={styles.headRows}>
      <Scroller name="Tables of attention weights">
        <ShadedTable
          name="As one head"
          title={`As one head of dimension ${GPT2.width}: a simplification`}
          values={[asOne]}
          rowLabels={['all']}
          {...shared}
        />
        <ShadedTable
          name="As twelve heads"
          title="As twelve heads, which is what GPT-2 does"
          values={weights}
          rowLabels={range(GPT2.heads)}
          {...shared}
        />
      </Scroller>
      <Segmented name="Divide the twelve heads’ scores by" labelled options={DIVISORS} {...bind('divisor')} />
      <Readout name="Mean largest weight" label="A head’s largest weight, on average:">
        {formatPercent(sum(weights.map((row) => Math.max(...row))) / GPT2.heads)}
      </Readout>
    </Stack>
  );
}

function TwelveHeadsDrawing({ recording }: { recording: Recording }): ReactNode {
  return (
    <Recorded
      figure={twelveHeads}
      question="headScores"
      subject={FIRST_LAYER}
      recording={recording}
      place="layer 0"
      lab={{ tab: 'score', step: 'weights' }}
    >
      {(data) => <HeadRows {...data} />}
    </Recorded>
  );
}

export const TwelveHeadsFigure = framed(twelveHeads, TwelveHeadsDrawing, {
  convention: 'row',
  caption:
    'The attention weights of “mat”. One large head gives one set of weights. The same queries and keys, split into twelve heads, give twelve sets.',
});

function NamedHeadsDrawing({ recording }: { recording: Recording }): ReactNode {
  const [{ head, query }, update] = useFigure(namedHeads);
  return (
    <Stack>
      <HeadChoice head={head} onHead={(next) => update({ head: next })} />
      <Recorded
        figure={namedHeads}
        question="pattern"
        subject={tourSubject(head)}
        recording={recording}
        lab={{ predict: true, tab: 'pattern', query }}
      >
        {(data) => (
          <TourView data={data} head={head} query={query} onQuery={(next) => update({ query: next })} />
        )}
      </Recorded>
    </Stack>
  );
}

export const NamedHeadsFigure = framed(namedHeads, NamedHeadsDrawing, {
  convention: 'row',
  caption:
    'A line joins each query to the keys that it attends to. The stronger the line, the larger the attention weight. Choose a token on the left to follow it.',
});

function ChangeAHeadDrawing({ recording }: { recording: Recording }): ReactNode {
  const [{ change, query }, update] = useFigure(changeAHead);
  const subject = trialSubject(change);
  return (
    <Stack>
      <ChangeChoice change={change} onChange={(next) => update({ change: next })} />
      <Recorded
        figure={changeAHead}
        question="trial"
        subject={subject}
        recording={recording}
        lab={{
          predict: true,
          tab: 'pattern',
          query,
          edits: [{ layer: subject.layer, head: '*', ...INTERVENTIONS[change] }],
        }}
      >
        {(data) => <TrialView data={data} query={query} onQuery={(next) => update({ query: next })} />}
      </Recorded>
    </Stack>
  );
}

export const ChangeAHeadFigure = framed(changeAHead, ChangeAHeadDrawing, {
  convention: 'row',
  caption:
    'Each change applies to the whole layer. A matrix that is replaced by the identity keeps its bias. Under each pattern is the head’s output, and the dashes show the output before the change.',
});
