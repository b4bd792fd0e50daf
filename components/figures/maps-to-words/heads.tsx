'use client';
import type { ReactNode } from 'react';
import { Panel } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { ColourScale } from '@/components/matrix/ColourScale';
import { InTheLab } from '@/components/model/InTheLab';
import { Source } from '@/components/model/Source';
import { HeadGrid } from '@/components/model/heads/HeadGrid';
import { AttendedWords } from '@/components/model/heads/AttendedWords';
import { WrittenWords } from '@/components/model/heads/WrittenWords';
import { ablationChanges, probabilityShading } from '@/components/model/heads/shadings';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { GPT2 } from '@/lib/model/config';
import { DRINK, NAME_HEADS, namesOf } from '@/lib/model/recorded/subjects';
import { formatProbability } from '@/lib/numbers/format';
import styles from './figures.module.css';
import { readsAndWrites, silenceAHead } from './definitions';
import { ABLATED, WORD, headAtWork } from './facts';

const WORDS_SHOWN = 3;

const SHADING = probabilityShading(
  ablationChanges(ABLATED, [WORD.probability], ([probability]) => probability),
);

function ReadsAndWritesDrawing(): ReactNode {
  const [{ head }, , bind] = useFigure(readsAndWrites);
  const { labels, weights, favoured, opposed } = headAtWork({ ...DRINK, ...NAME_HEADS[head] });
  return (
    <Stack>
      <Segmented name="Head" labelled options={namesOf(NAME_HEADS)} {...bind('head')} />
      <Panels count={2}>
        <Panel title="What “to” attends to">
          <AttendedWords labels={labels} weights={weights} query={labels.length - 1} />
        </Panel>
        <Panel title="The next words that it votes for, and against">
          <WrittenWords
            writing={{ favoured: favoured.slice(0, WORDS_SHOWN), opposed: opposed.slice(0, WORDS_SHOWN) }}
          />
        </Panel>
      </Panels>
      <Source model="GPT-2">
        <InTheLab {...NAME_HEADS[head]} tab="writes" />
      </Source>
    </Stack>
  );
}

export const ReadsAndWrites = framed(readsAndWrites, ReadsAndWritesDrawing, {
  convention: 'row',
  caption:
    'Each bar is what the head adds to a word’s logit, compared with the average word. The figure shows the three largest votes for a word, and the three largest votes against. A token usually includes the space before its word. “…Mary” is a different token, with no space.',
});

function SilenceAHeadDrawing(): ReactNode {
  const [place, update] = useFigure(silenceAHead);
  const { layer, head } = place;
  return (
    <Stack className={styles.silencing}>
      <HeadGrid config={GPT2} shading={SHADING} chosen={place} onChoose={update} />
      <Row>
        <ColourScale tone="accent" extent={100 * SHADING.extent} />
      </Row>
      <Readout
        name="Chance with the head silenced"
        label={`Without head ${layer}.${head}, “${WORD.label}” has`}
        working={`With every head, ${formatProbability(WORD.probability)}.`}
      >
        {formatProbability(ABLATED[`${layer}.${head}`][0])}
      </Readout>
      <Source model="GPT-2">
        <InTheLab {...place} shade="silence" />
      </Source>
    </Stack>
  );
}

export const SilenceAHead = framed(silenceAHead, SilenceAHeadDrawing, {
  convention: 'row',
  caption:
    'A row for each layer, and a column for each head. Each number is the change in the probability of “Mary”, in percentage points, when only that head is ablated. Grey means that it falls, and purple that it rises.',
});
