import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { MAP_OPTIONS } from '@/components/ui/Letter';
import { Output } from '@/components/ui/Output';
import { Segmented } from '@/components/ui/Segmented';
import { Choice } from '@/components/ui/Choice';
import { Row } from '@/components/ui/layout';
import type { Role } from '@/lib/attention/head';
import { type Edit, MAX_EDITS, type Operation, rotateBy, unfitness } from '@/lib/model/edits';
import { describePlace } from './EditList';
import styles from './edits.module.css';
import { addEdit } from './state';
import type { Lab } from './useLab';

/** A cut is made where the composition of a head is shown, and an update by training. */
type Kind = Exclude<Operation['kind'], 'cut' | 'update'>;

const CHANGES: Record<Kind, { label: string; make: (role: Role) => Operation }> = {
  identity: { label: 'Use the identity', make: (role) => ({ kind: 'identity', role }) },
  scale: { label: 'Change the strength', make: (role) => ({ kind: 'scale', role, factor: 0 }) },
  nobias: { label: 'Drop the bias', make: (role) => ({ kind: 'nobias', role }) },
  swap: { label: 'Swap queries and keys', make: () => ({ kind: 'swap' }) },
  plane: { label: 'Rotate the queries', make: () => rotateBy(180) },
};
const KINDS = Object.entries(CHANGES).map(([value, { label }]) => ({
  value: value as Kind,
  label,
}));

export function EditForm({ lab: { inputs, config } }: { lab: Lab }): ReactNode {
  const [reach, setReach] = useState(0);
  const [kind, setKind] = useState<Kind>('identity');
  const [role, setRole] = useState<Role>('q');
  const { layer, head, edits } = inputs;
  const places: Pick<Edit, 'layer' | 'head'>[] = [
    ...(head === 'all' ? [] : [{ layer, head }]),
    { layer, head: '*' },
    { layer: '*', head: '*' },
  ];
  const place = Math.min(reach, places.length - 1);
  const change = CHANGES[kind].make(role);
  const edit = { ...places[place], ...change };
  const fault = unfitness(edit, config);
  const isFull = edits.length >= MAX_EDITS;
  return (
    <Row start className={styles.form}>
      <Choice
        name="Where"
        options={places.map((option, value) => ({ value, label: describePlace(option) }))}
        value={place}
        onChange={setReach}
      />
      <Choice name="What" options={KINDS} value={kind} onChange={setKind} />
      {'role' in change && (
        <Segmented name="Map to edit" options={MAP_OPTIONS} value={role} onChange={setRole} />
      )}
      <Button disabled={isFull || Boolean(fault)} onClick={() => addEdit(edit)}>
        {isFull ? `At most ${MAX_EDITS} edits` : 'Make the edit'}
      </Button>
      {fault && <Output className="tone-muted">That cannot be done: {fault}.</Output>}
    </Row>
  );
}
