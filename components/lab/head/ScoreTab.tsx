import { type ReactNode, useMemo } from 'react';
import { TableOrHeatmap } from '@/components/matrix/TableOrHeatmap';
import { clampCell } from '@/components/matrix/cellKeys';
import { DotProduct, type Factor } from '@/components/model/DotProduct';
import { VectorLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Row } from '@/components/ui/layout';
import { entryOf, rowOf, stackRows } from '@/lib/linalg/grid';
import type { LabView } from '@/lib/model/formats/link';
import { headSpan } from '@/lib/model/heads';
import type { RunResult, SentenceResult } from '@/lib/model/questions/run';
import styles from '../heads.module.css';
import { scaleAndMask } from '@/lib/model/readouts/trace';
import { formatFixed, formatNumber } from '@/lib/numbers/format';
import { look } from '../state';
import type { Lab } from '../useLab';
import { HeadRun } from './HeadAnswer';

/** Up to this many tokens, every number fits in its cell. */
const MOST_TOKENS_IN_A_TABLE = 7;

interface Props {
  view: LabView;
  result: RunResult;
  ofSentence: SentenceResult;
}

function Score({ view, result, ofSentence }: Props): ReactNode {
  const { head } = result.request;
  const { config } = result.model;
  const { tokens, scores, weights } = ofSentence;
  const width = headSpan(config, 'q', head).length;
  const logits = useMemo(() => scaleAndMask(scores, width), [scores, width]);
  const cell = clampCell({ row: view.query ?? Infinity, column: view.key ?? 1 }, scores);
  const { row, column } = cell;
  const labels = tokens.map(({ label }) => label);
  const divisor = Number.isInteger(Math.sqrt(width)) ? String(Math.sqrt(width)) : `√${width}`;

  const [query, key] = useMemo(() => {
    const factor = (role: 'q' | 'k', name: string, position: number): Factor => {
      const of = `of token ${position}, “${ofSentence.tokens[position].label}”${ofSentence.rotated ? ', rotated' : ''}`;
      return {
        name: `${name} ${of}`,
        title: (
          <>
            {name} <VectorLetter of={role} /> {of}
          </>
        ),
        symbol: role,
        tone: role,
        grid: stackRows(
          [rowOf((ofSentence.rotated ?? ofSentence)[role], position)],
          headSpan(config, role, head),
        ),
      };
    };
    return [factor('q', 'Query', row), factor('k', 'Key', column)];
  }, [ofSentence, config, head, row, column]);

  const steps = [
    { value: 'scores', label: '1. q · k', name: 'Scores', grid: scores, decimals: head === 'all' ? 0 : 1 },
    {
      value: 'scaled',
      label: `2. ÷ ${divisor}, and mask`,
      name: 'Scaled and masked scores',
      grid: logits,
      decimals: 2,
    },
    { value: 'weights', label: '3. Softmax', name: 'Attention weights', grid: weights, decimals: 2 },
  ] as const;
  const [{ name, grid, decimals }] = steps.filter(({ value }) => value === view.step);
  const unsigned = view.step === 'weights';
  const fate =
    column > row
      ? 'The key comes after the query, so it is masked and its weight is 0.'
      : `÷ ${divisor} = ${formatNumber(entryOf(logits, cell), 4)}, and softmax makes that a weight of ${formatNumber(entryOf(weights, cell), 4)}.`;
  return (
    <>
      <Row>
        <Segmented name="Step" options={steps} value={view.step} onChange={(step) => look({ step })} />
      </Row>
      <TableOrHeatmap
        name={name}
        title="Rows are queries, and columns keys"
        values={grid}
        mostEntries={MOST_TOKENS_IN_A_TABLE ** 2}
        extent={unsigned ? 1 : undefined}
        rowLabels={labels}
        columnLabels={labels}
        rowTone="q"
        columnTone="k"
        selected={cell}
        onSelect={(chosen) => look({ query: chosen.row, key: chosen.column })}
        format={(value) => formatFixed(value, decimals)}
        heatmap={{ unsigned, className: styles.scores }}
      />
      <Readout
        name="Chosen score"
        label={
          <>
            <span className="tone-q">Query “{labels[row]}”</span> ·{' '}
            <span className="tone-k">key “{labels[column]}”</span> =
          </>
        }
        working={fate}
      >
        {formatNumber(entryOf(scores, cell), 4)}
      </Readout>
      <DotProduct a={query} b={key} />
    </>
  );
}

/** One score, traced to the query and the key behind it. */
export default function ScoreTab({ lab }: { lab: Lab }): ReactNode {
  return (
    <HeadRun lab={lab}>
      {(sentence, result) => <Score view={lab.inputs} result={result} ofSentence={sentence} />}
    </HeadRun>
  );
}
