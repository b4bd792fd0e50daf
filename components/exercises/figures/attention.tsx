import type { ReactNode } from 'react';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { softmax } from '@/lib/attention/head';
import { plainText } from '@/lib/exercises/markup';
import { weightsOf } from '@/lib/exercises/properties';
import { type Matrix, isClose, multiply, transpose, vectorsAgree } from '@/lib/linalg/matrix';
import { formatNumber, formatPercent } from '@/lib/numbers/format';
import { Text } from '@/components/ui/Text';
import styles from './figures.module.css';
import { Key } from './Key';
import { draggedVector } from './planes';
import type { FigureProps } from './props';

export function TokensPlane({
  figure: { tokens, x, role },
  values,
  isComplete,
  solution,
  isRevealed,
}: FigureProps<'tokens'>): ReactNode {
  const rowsOf = (matrix: Matrix): Matrix => (x ? multiply(x, matrix) : matrix);
  const targets = rowsOf(solution);
  const isDrawn = isComplete || !x;
  const yours = rowsOf(values).map((to, index): ArrowSpec => ({
    to,
    tone: role,
    label: role,
    subscript: tokens[index],
  }));
  const wanted = targets.map((to, index): ArrowSpec => ({
    to,
    tone: 'muted',
    look: 'ghost',
    label: vectorsAgree(to, yours[index].to) ? undefined : tokens[index],
    isToken: true,
  }));
  const arrows = [
    ...(isDrawn ? yours.filter(({ to }) => isComplete || to.some(Boolean)) : []),
    ...(isRevealed ? wanted : []),
  ];
  const waiting = x
    ? 'The tokens appear when every cell is filled.'
    : 'Each token appears as you fill in its row.';
  return (
    <>
      <Plane name="Your tokens after the map" arrows={arrows} fit={targets} />
      <Key dashed={isRevealed ? 'the target' : undefined}>{!isComplete && !isRevealed && waiting}</Key>
    </>
  );
}

function WeightRows({
  rows,
  tokens,
}: {
  rows: Record<string, readonly number[]>;
  tokens: readonly string[];
}): ReactNode {
  return (
    <div className={styles.below}>
      <ShadedTable
        name="Attention weights"
        title="Attention weights"
        values={Object.values(rows)}
        rowLabels={Object.keys(rows)}
        columnLabels={tokens}
        rowTone="muted"
        extent={1}
        format={(weight) => formatPercent(weight, 1)}
      />
    </div>
  );
}

export function QueryPlane(props: FigureProps<'query'>): ReactNode {
  const { keys, tokens } = props.figure;
  const arrows = keys.map((to, index): ArrowSpec => ({
    to,
    tone: 'k',
    label: 'k',
    subscript: tokens[index],
  }));
  return (
    <>
      <Plane name="Your query among the keys" arrows={[draggedVector(props, 'q', 'q'), ...arrows]} />
      <WeightRows rows={{ yours: weightsOf(props.values[0], keys) }} tokens={tokens} />
    </>
  );
}

export function SoftmaxTable({ figure: { scores, tokens }, values }: FigureProps<'softmax'>): ReactNode {
  return <WeightRows rows={{ wanted: softmax(scores), yours: softmax(values[0]) }} tokens={tokens} />;
}

export function ScoreTables({
  figure,
  values,
  isComplete,
  solution,
  isRevealed,
}: FigureProps<'scores'>): ReactNode {
  const { tokens, left, right, makesKeys, captions } = figure;
  const scoresBy = (matrix: Matrix): Matrix =>
    multiply(multiply(left, makesKeys ? transpose(matrix) : matrix), right);
  const [target, yours] = [scoresBy(solution), scoresBy(values)];
  const shared = {
    rowLabels: tokens,
    columnLabels: tokens,
    extent: Math.max(...target.flat().map(Math.abs)),
  };

  function yourScore(score: number, row: number, column: number): ReactNode {
    if (!isComplete) return '?';
    const text = formatNumber(score, 1);
    return isRevealed && !isClose(score, target[row][column]) ? (
      <span className={styles.differs}>{text}</span>
    ) : (
      text
    );
  }

  return (
    <>
      <div className={styles.pairs}>
        <ShadedTable
          {...shared}
          name={plainText(captions[0])}
          title={<Text>{captions[0]}</Text>}
          values={target}
          format={(score) => formatNumber(score)}
        />
        <ShadedTable
          {...shared}
          name={plainText(captions[1])}
          title={<Text>{captions[1]}</Text>}
          values={yours}
          isMasked={() => !isComplete}
          format={yourScore}
        />
      </div>
      <Key>Scores of three tokens.{isRevealed && ' Any that differ are underlined.'}</Key>
    </>
  );
}
