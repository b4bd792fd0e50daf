// What the figures of the circuit in the plane share.
import type { ReactNode } from 'react';
import { MatrixEditor } from '@/components/matrix/editors';
import type { ArrowSpec } from '@/components/plane/arrows';
import { WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Slider } from '@/components/ui/Slider';
import { Text } from '@/components/ui/Text';
import { Row } from '@/components/ui/layout';
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { type CircuitRun, VOCABULARY, type Word, rowRotation } from '@/lib/attention/induction';
import { matrixName } from '@/lib/exercises/markup';
import { turnOf } from '@/lib/linalg/directions';
import { type Matrix, multiply, norm, transpose, vectorsAgree } from '@/lib/linalg/matrix';
import { formatNumber, formatShare } from '@/lib/numbers/format';
import { centredView, roundTo } from '@/lib/plane/view';

export const WORD_VIEW = centredView(2.6);

export function LastWord(props: { value: Word; onChange: (word: Word) => void }): ReactNode {
  return <Segmented name="Last word" labelled translate="no" options={VOCABULARY.slice(0, -1)} {...props} />;
}

export function Prediction({ run, working }: { run: CircuitRun; working?: ReactNode }): ReactNode {
  const words = run.predicted.map((word) => `“${word}”`).join(' or ');
  const share = formatShare(Math.max(...run.probabilities));
  return (
    <Readout name="Next word" label="The model predicts" working={working}>
      {`${words}, ${share}${run.predicted.length > 1 ? ' each' : ''}`}
    </Readout>
  );
}

/** Head 2's keys, and the last token's query. A key at the origin has no label, and keys that coincide share one. */
export function keysAndQuery({ tokens, second: { q, k } }: CircuitRun): ArrowSpec[] {
  const longest = Math.max(...k.map(norm));
  const keys = k.map((to, position): ArrowSpec => {
    const isNamed = norm(to) > 0.1 * longest && k.findIndex((key) => vectorsAgree(key, to)) === position;
    return { to, tone: 'k', look: 'dot', ...(isNamed && { label: 'k', subscript: tokens[position] }) };
  });
  return [...keys, { to: q[0], tone: 'q', label: 'q', subscript: tokens[tokens.length - 1] }];
}

interface MapProps {
  role: Role;
  value: Matrix;
  onChange: (value: Matrix) => void;
}

/** Rotates the whole map. It shows the direction of row 1, so it follows a drag or a typed entry too. */
export function Rotation({ role, value, onChange }: MapProps): ReactNode {
  const angle = turnOf(transpose(value), 0);
  // Half a turn is the same either way, so the slider stops one step before the lower end.
  return (
    <Row>
      <Slider
        name={`Rotation of the ${ROLE_NAMES[role].toLowerCase()} matrix`}
        before={<Text>{`Rotate $${matrixName(role)}$`}</Text>}
        min={-175}
        max={180}
        step={5}
        value={roundTo(angle, 5)}
        text={`${formatNumber(angle, 0)}°`}
        onChange={(next) =>
          onChange(
            multiply(value, rowRotation(next - angle)).map((row) => row.map((entry) => roundTo(entry, 1e-9))),
          )
        }
      />
    </Row>
  );
}

export function Entries({ role, ...matrix }: MapProps): ReactNode {
  return (
    <MatrixEditor
      name={`${ROLE_NAMES[role]} matrix`}
      symbol={<WeightLetter of={role} />}
      tone={role}
      lights={`circuit-${role}`}
      lightsBy="row"
      {...matrix}
    />
  );
}
