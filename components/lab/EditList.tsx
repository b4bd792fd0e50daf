import type { ReactNode } from 'react';
import { otherSharers } from '@/components/model/wording';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { WeightLetter } from '@/components/ui/Letter';
import { Slider } from '@/components/ui/Slider';
import { ignoreSecondTap } from '@/components/ui/ignoreSecondTap';
import { degreesOf } from '@/lib/linalg/directions';
import type { Matrix } from '@/lib/linalg/matrix';
import { type Edit, isOfSharedMap, rotateBy, rotationOf } from '@/lib/model/edits';
import { ROTATION_STEP } from '@/lib/model/recorded/experiments';
import type { ModelConfig } from '@/lib/model/config';
import { nameOfEdit } from '@/lib/model/updates';
import { formatNumber, formatVector } from '@/lib/numbers/format';
import styles from './edits.module.css';
import { change } from './state';
import type { Lab } from './useLab';

const SLIDER_REACH = 2;

export function describePlace({ layer, head }: Pick<Edit, 'layer' | 'head'>): string {
  if (head === '*') return layer === '*' ? 'Every head' : `All of layer ${layer}`;
  return layer === '*' ? `Head ${head} of every layer` : `Head ${layer}.${head}`;
}

/** Rounding leaves a dragged turn this far from a true one. */
const ROUNDING = 5e-3;

function describeMap(matrix: Matrix): string {
  const [[a, b], [c, d]] = matrix;
  const degrees = rotationOf(matrix);
  if (degrees !== undefined) return `rotated ${degrees}°`;
  const stretch = Math.hypot(a, b);
  if (Math.hypot(a - d, b + c) >= ROUNDING * stretch)
    return `times the rows ${matrix.map((row) => formatVector(row, 3)).join(' and ')}`;
  return `rotated ${formatNumber(degreesOf([a, b]), 0)}° and scaled by ${formatNumber(stretch)}`;
}

function Description({ edit }: { edit: Edit }): ReactNode {
  const map = <WeightLetter of={'role' in edit ? edit.role : 'q'} />;
  switch (edit.kind) {
    case 'identity':
      return <>{map} is the identity</>;
    case 'scale':
      return (
        <>
          {map} times {formatNumber(edit.factor, 4)}
        </>
      );
    case 'cut':
      return (
        <>
          {map} does not receive what head {edit.from.layer}.{edit.from.head} wrote
        </>
      );
    case 'update':
      return (
        <>
          {map} plus {edit.factor === 1 ? '' : `${formatNumber(edit.factor, 4)} times `}a rank-1 update
        </>
      );
    case 'nobias':
      return <>{map} has no bias</>;
    case 'swap':
      return (
        <>
          {map} and <WeightLetter of="k" /> swapped
        </>
      );
    case 'plane':
      return (
        <>
          {map} {describeMap(edit.matrix)} in its plane
        </>
      );
  }
}

function sideEffectOf(edit: Edit, config: ModelConfig): string | undefined {
  const others = edit.head !== '*' && isOfSharedMap(edit) && otherSharers(config, edit.head);
  return others ? `. That changes ${others} too, which share the map.` : undefined;
}

function Amount({
  edit,
  name,
  onChange,
}: {
  edit: Edit;
  name: string;
  onChange: (edit: Edit) => void;
}): ReactNode {
  const bare = { before: '', after: '' };
  if ('factor' in edit) {
    const reach = Math.max(SLIDER_REACH, Math.abs(edit.factor));
    return (
      <Slider
        name={`Factor of ${name}`}
        min={-reach}
        max={reach}
        step={0.1}
        value={edit.factor}
        onChange={(factor) => onChange({ ...edit, factor })}
        {...bare}
      />
    );
  }
  const degrees = edit.kind === 'plane' ? rotationOf(edit.matrix) : undefined;
  if (degrees === undefined) return null;
  return (
    <Slider
      name={`Rotation of ${name}`}
      max={360 - ROTATION_STEP}
      step={ROTATION_STEP}
      value={degrees}
      text={`${degrees}°`}
      onChange={(next) => onChange({ ...edit, ...rotateBy(next) })}
      {...bare}
    />
  );
}

export function EditList({ lab, onRemove }: { lab: Lab; onRemove: (index: number) => void }): ReactNode {
  const { edits } = lab.inputs;
  return (
    <ol aria-label="Your edits" className={styles.list}>
      {edits.map((edit, index) => (
        <li key={index}>
          <span title={nameOfEdit(edit)}>
            <strong>{describePlace(edit)}:</strong> <Description edit={edit} />
            {sideEffectOf(edit, lab.config)}
          </span>
          <Button
            look="quiet"
            aria-label={`Remove edit ${index + 1}`}
            onClick={() => {
              ignoreSecondTap();
              onRemove(index);
            }}
          >
            <Icon name="close" />
          </Button>
          <Amount
            edit={edit}
            name={`edit ${index + 1}`}
            onChange={(next) => change({ edits: edits.with(index, next) }, `edit ${index}`)}
          />
        </li>
      ))}
    </ol>
  );
}
