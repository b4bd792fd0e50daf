import type { ReactNode } from 'react';
import { WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { ROLES, ROLE_NAMES } from '@/lib/attention/head';
import type { Trial } from '@/lib/model/questions/trial';
import { largestSize } from '@/lib/model/readouts/attention';
import { INTERVENTIONS, type InterventionName } from '@/lib/model/recorded/subjects';
import { formatNumber } from '@/lib/numbers/format';
import { AttentionLines, MOST_ROWS } from './AttentionLines';
import { Signal, roundExtent } from './Signal';
import styles from './insights.module.css';
import { type QueryChoice, TokenChoice } from './TokenChoice';

/** Float32 rounding alone moves a result by less than this. */
const SMALLEST_CHANGE = 5e-4;
const KINDS = [
  { value: 'identity', label: 'Use the identity' },
  { value: 'swap', label: 'Swap' },
  { value: 'no-bias', label: 'Drop a bias' },
] as const;

interface ChangeProps {
  change: InterventionName;
  onChange: (change: InterventionName) => void;
}

export function ChangeChoice({ change, onChange }: ChangeProps): ReactNode {
  const intervention = INTERVENTIONS[change];
  const kind = KINDS.filter(({ value }) => change.startsWith(value))[0].value;
  const role = 'role' in intervention ? intervention.role : 'q';
  return (
    <Row>
      <Segmented
        name="Change"
        options={KINDS}
        value={kind}
        onChange={(next) => onChange(next === 'swap' ? next : `${next}-${role}`)}
      />
      <div className={styles.which}>
        {kind === 'swap' ? (
          <span>
            <WeightLetter of="q" /> and <WeightLetter of="k" />, with their biases
          </span>
        ) : (
          <Segmented
            name="Map"
            options={ROLES.map((value) => ({
              value,
              label: <span className={`tone-${value}`}>{ROLE_NAMES[value]}</span>,
            }))}
            value={role}
            onChange={(next) => onChange(`${kind}-${next}`)}
          />
        )}
      </div>
    </Row>
  );
}

export function TrialView({ data, onQuery, ...props }: QueryChoice & { data: Trial }): ReactNode {
  const { labels, before, after, changes } = data;
  const query = Math.min(props.query, labels.length - 1);
  const extent = roundExtent(largestSize(before.output[query], after.output[query]));
  return (
    <Stack>
      <Panels count={2} phone={2}>
        {Object.entries({ Before: before, After: after }).map(([name, { weights, output }]) => (
          <Stack key={name} className={styles.side}>
            <strong className={styles.sideName}>{name}</strong>
            <AttentionLines {...{ name, labels, weights, query, onQuery }} />
            <Signal
              name={`${name}: the head’s output`}
              title={`Output for “${labels[query]}”`}
              values={output[query]}
              former={name === 'After' ? before.output[query] : undefined}
              extent={extent}
              tone="accent"
            />
          </Stack>
        ))}
      </Panels>
      {labels.length > MOST_ROWS && <TokenChoice {...{ labels, query, onQuery }} />}
      <Panels count={3} phone={3}>
        {(['scores', 'weights', 'output'] as const).map((part) => {
          const isSame = changes[part] < SMALLEST_CHANGE;
          return (
            <Readout
              key={part}
              name={`Largest change of ${part}`}
              tone={isSame ? 'muted' : 'accent'}
              label={<span className={styles.above}>Change of {part}</span>}
            >
              {isSame ? 'none' : `up to ${formatNumber(changes[part], changes[part] < 10 ? 2 : 0)}`}
            </Readout>
          );
        })}
      </Panels>
    </Stack>
  );
}
