'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Signal, roundExtent } from '@/components/model/insights/Signal';
import { Letter, VectorLetter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Switch } from '@/components/ui/Switch';
import { Text } from '@/components/ui/Text';
import { Row, Stack } from '@/components/ui/layout';
import { ROLES, ROLE_NAMES, type Role } from '@/lib/attention/head';
import { add, norm, range, scale, subtract } from '@/lib/linalg/matrix';
import { GPT2 } from '@/lib/model/config';
import type { Edit, Operation } from '@/lib/model/edits';
import { type HeadOrAll, fusedSpan } from '@/lib/model/heads';
import type { Passage } from '@/lib/model/questions/passage';
import type { Numbers } from '@/lib/model/questions/subject';
import { largestSize } from '@/lib/model/readouts/attention';
import type { Recording } from '@/lib/model/recorded/recording';
import styles from './figures.module.css';
import { FIRST_LAYER, NUDGED_INPUT } from '@/lib/model/recorded/subjects';
import { formatFixed } from '@/lib/numbers/format';
import { Recorded } from './Recorded';
import { oneLayer, wholeInput } from './definitions';

function partOf(fused: Numbers, role: Role, head?: HeadOrAll): number[] {
  const { start, length } = fusedSpan(GPT2, role, head);
  return [...fused.slice(start, start + length)];
}

function columnsOf(role: Role, head?: HeadOrAll): string {
  const { start, length } = fusedSpan(GPT2, role, head);
  return `${start}–${start + length - 1}`;
}

export const WholeInputValue = liveValues(wholeInput, {
  head: ({ head }) => head,
  q: ({ head }) => columnsOf('q', head),
  k: ({ head }) => columnsOf('k', head),
  v: ({ head }) => columnsOf('v', head),
});

function ThroughTheLayer({ label, x, fused, bias }: Passage): ReactNode {
  const [{ t, bias: hasBias }, , bind] = useFigure(oneLayer);
  const product = subtract([...fused], [...bias]);
  const result = add(scale(product, t), scale([...bias], Number(hasBias)));
  const extent = roundExtent(largestSize(fused, product));
  return (
    <Stack>
      <div className={styles.input}>
        <Signal
          name="Input"
          title={
            <>
              <VectorLetter of="x" /> for “{label}”
            </>
          }
          values={scale([...x], t)}
          extent={roundExtent(largestSize(x))}
          tone="x"
          lights="layer.x"
        />
      </div>
      <div className={styles.step}>
        <span aria-hidden>↓</span> 768 numbers, times <Letter>W</Letter>
        {hasBias && (
          <>
            , plus <Letter vector>b</Letter>
          </>
        )}
        , make 2304
      </div>
      <div className={styles.thirds}>
        {ROLES.map((role) => (
          <Stack key={role}>
            <Signal
              name={ROLE_NAMES[role]}
              title={<Text>{`$${role}$ ${columnsOf(role)}`}</Text>}
              values={partOf(result, role)}
              extent={extent}
              tone={role}
              lights={`layer.${role}`}
            />
            <Readout name={`Length of the ${ROLE_NAMES[role].toLowerCase()}`} label="Length" tone={role}>
              {formatFixed(norm(partOf(result, role)), 1)}
            </Readout>
          </Stack>
        ))}
      </div>
      <Row>
        <Slider name="Size of the input" {...bind('t')} text={`× ${formatFixed(t)}`} />
        <Switch {...bind('bias')}>Add the bias</Switch>
      </Row>
    </Stack>
  );
}

function OneLayerDrawing({ recording }: { recording: Recording }): ReactNode {
  const [{ t, bias }] = useFigure(oneLayer);
  // Shrinking a map does to its result what shrinking its input would.
  const edits = ROLES.flatMap((role): Operation[] => [
    ...(t === 1 ? [] : [{ kind: 'scale', role, factor: t } as const]),
    ...(bias ? [] : [{ kind: 'nobias', role } as const]),
  ]).map((change): Edit => ({ layer: 0, head: '*', ...change }));
  return (
    <Recorded
      figure={oneLayer}
      lab={{ edits, tab: 'entry' }}
      question="passage"
      subject={FIRST_LAYER}
      recording={recording}
      place="layer 0"
    >
      {(data) => <ThroughTheLayer {...data} />}
    </Recorded>
  );
}

export const OneLayerFigure = framed(oneLayer, OneLayerDrawing, {
  convention: 'row',
  caption:
    'The last token of “The cat sat on the mat” goes through GPT-2’s first c_attn. Each thin bar is one number. These results are recorded: “Run live” computes them again in your browser.',
});

/** Where a head lies in c_attn's matrix, drawn to scale but without its numbers. */
function Layout({ head }: { head: number }): ReactNode {
  return (
    <div
      role="img"
      aria-label={`The matrix, 768 by 2304. Head ${head} has three bands of 64 columns. Row ${NUDGED_INPUT} crosses every band.`}
      className={styles.layout}
    >
      {ROLES.map((role) => (
        <div key={role} className={`tone-${role}`}>
          {range(GPT2.heads).map((band) => (
            <span key={band} className={band === head ? styles.chosen : undefined} />
          ))}
          <b>
            <WeightLetter of={role} />
          </b>
        </div>
      ))}
      <span className={styles.row} style={{ top: `${((100 * NUDGED_INPUT) / GPT2.width).toFixed(1)}%` }}>
        <span>row {NUDGED_INPUT}</span>
      </span>
    </div>
  );
}

function Nudged({ fused, weightRow }: Passage): ReactNode {
  const [{ head, nudge }, , bind] = useFigure(wholeInput);
  const change = scale([...weightRow], nudge);
  const result = add([...fused], change);
  const moved = range(GPT2.heads).filter((each) => norm(partOf(change, 'q', each)) > 0);
  return (
    <Stack>
      <Layout head={head} />
      <div className={styles.thirds}>
        {ROLES.map((role) => (
          <Signal
            key={role}
            name={`${ROLE_NAMES[role]} of head ${head}`}
            title={<Text>{`$${role}$ ${columnsOf(role, head)}`}</Text>}
            values={partOf(result, role, head)}
            former={partOf(fused, role, head)}
            extent={roundExtent(
              largestSize(partOf(fused, role, head)) + largestSize(partOf(weightRow, role, head)) * 2,
            )}
            tone={role}
            lights={`head.${role}`}
          />
        ))}
      </div>
      <Row>
        <Slider name="Head" {...bind('head')} />
        <Slider name={`Add to input ${NUDGED_INPUT}`} step={0.1} {...bind('nudge')} />
      </Row>
      <Readout name="Heads whose query moves" label="Heads whose query moves:">
        {moved.length} of {GPT2.heads}
      </Readout>
    </Stack>
  );
}

function WholeInputDrawing({ recording }: { recording: Recording }): ReactNode {
  const [{ head }] = useFigure(wholeInput);
  return (
    <Recorded
      figure={wholeInput}
      lab={{ head, tab: 'weights' }}
      question="passage"
      subject={FIRST_LAYER}
      recording={recording}
      place="layer 0"
    >
      {(data) => <Nudged {...data} />}
    </Recorded>
  );
}

export const WholeInputFigure = framed(wholeInput, WholeInputDrawing, {
  convention: 'row',
  caption: `A head uses three bands of columns, and each band runs from the top of the matrix to the bottom. Below them are the head’s 64-number query, key and value for “mat”. Change input ${NUDGED_INPUT} and the bars move away from their old values, the dashes, whichever head you choose.`,
});
