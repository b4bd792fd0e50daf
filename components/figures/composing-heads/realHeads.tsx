'use client';
import type { ReactNode } from 'react';
import { Panel } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { ColourScale } from '@/components/matrix/ColourScale';
import { InTheLab } from '@/components/model/InTheLab';
import { Source } from '@/components/model/Source';
import { AttendedWords } from '@/components/model/heads/AttendedWords';
import { HeadGrid, type Shading } from '@/components/model/heads/HeadGrid';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Row, Stack } from '@/components/ui/layout';
import { ROLES } from '@/lib/attention/head';
import { GPT2 } from '@/lib/model/config';
import { CUTS, INDUCTION_HEADS, cutStudy, namesOf } from '@/lib/model/recorded/subjects';
import { formatFixed, formatShare } from '@/lib/numbers/format';
import { roundTo } from '@/lib/plane/view';
import { cutTheLink, findTheLink } from './definitions';
import { afterCut, scoresOf } from './facts';

const RESULTS = { none: 'nothing', q: 'queries', k: 'keys', v: 'values' };
const HEADS = namesOf(INDUCTION_HEADS);
const ROLE_OPTIONS = ROLES.map((value) => ({ value, label: RESULTS[value] }));
const CUT_OPTIONS = CUTS.map((value) => ({ value, label: RESULTS[value] }));
/** What unrelated matrices score. A cell is shaded by its distance from this. */
const BASELINE = 1 / Math.sqrt(GPT2.width);
/** One colour scale for every choice, so that they can be compared. */
const LARGEST_SCORE = Math.max(
  ...HEADS.flatMap((later) => ROLES.flatMap((role) => scoresOf(later, role).flat())),
);

function FindTheLinkDrawing(): ReactNode {
  const [{ later, role, layer, head }, update, bind] = useFigure(findTheLink);
  const scores = scoresOf(later, role);
  const [score, all] = [scores[layer][head], scores.flat()];
  // Rounded once, so that a cell and the readout cannot round differently.
  const shown = scores.map((row) => row.map((each) => roundTo(each, 0.001)));
  const shading: Shading = {
    valueAt: (earlier) => shown[earlier.layer][earlier.head] - BASELINE,
    extent: LARGEST_SCORE - BASELINE,
    brief: (excess) => formatFixed(1000 * (BASELINE + excess), 0),
    describe: (excess) => formatFixed(BASELINE + excess, 3),
  };
  return (
    <Stack>
      <Row>
        <Segmented name="Induction head" labelled options={HEADS} {...bind('later')} />
        <Segmented name="Through its" labelled options={ROLE_OPTIONS} {...bind('role')} />
      </Row>
      <HeadGrid
        config={{ ...GPT2, layers: scores.length }}
        shading={shading}
        chosen={{ layer, head }}
        onChoose={update}
      />
      <ColourScale
        tone="accent"
        unsigned
        base={Math.round(1000 * BASELINE)}
        extent={Math.round(1000 * shading.extent)}
      />
      <Readout
        name="Composition score"
        label={`The ${RESULTS[role]} of ${later} read head ${layer}.${head} with a score of`}
        working={`Earlier heads with a higher score: ${all.filter((other) => other > score).length} of ${all.length}.`}
      >
        {formatFixed(shown[layer][head], 3)}
      </Readout>
      <Source model="GPT-2">
        <InTheLab {...cutStudy(later, 'none')} {...INDUCTION_HEADS[later]} tab="composition" />
      </Source>
    </Stack>
  );
}

export const FindTheLink = framed(findTheLink, FindTheLinkDrawing, {
  convention: 'row',
  caption:
    'A row for each earlier layer, and a column for each head. Each number is a composition score in thousandths. Unrelated matrices give about 36: purple is above that, grey is below, and a cell that is close to it is blank. Find the head that the keys read most strongly. Then compare the queries and the values.',
});

function CutTheLinkDrawing(): ReactNode {
  const [{ later, cut }, , bind] = useFigure(cutTheLink);
  const [before, after] = [afterCut(later, 'none'), afterCut(later, cut)];
  const [word] = after.next.candidates;
  const query = after.labels.length - 1;
  const was = (share: number): string => (cut === 'none' ? '' : `, and was ${formatShare(share)}`);
  return (
    <Stack>
      <Row>
        <Segmented name="Induction head" labelled options={HEADS} {...bind('later')} />
        <Segmented name="Cut 4.11 from" labelled options={CUT_OPTIONS} {...bind('cut')} />
      </Row>
      <Panel title={`What the last “${after.labels[query]}” attends to`}>
        <AttendedWords labels={after.labels} weights={after.weights} query={query} />
      </Panel>
      <Readout
        name="Weight on the continuation"
        label={`The weight of “${after.target.label}” is`}
        working={`GPT-2 predicts “${word.label}”. Its probability is ${formatShare(word.probability)}${was(word.unedited)}.`}
      >
        {`${formatShare(after.target.weight)}${was(before.target.weight)}`}
      </Readout>
      <Source model="GPT-2">
        <InTheLab {...cutStudy(later, cut)} {...INDUCTION_HEADS[later]} tab="composition" />
      </Source>
    </Stack>
  );
}

export const CutTheLink = framed(cutTheLink, CutTheLinkDrawing, {
  convention: 'row',
  caption:
    'Cut head 4.11 from the keys of head 5.1. Most of the attention leaves “tiger” and goes to the first token. Then cut it from the values instead: the attention weights do not change at all.',
});
