import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ActionSelect } from '@/components/ui/ActionSelect';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Switch } from '@/components/ui/Switch';
import { ignoreSecondTap } from '@/components/ui/ignoreSecondTap';
import { rewrite } from '@/lib/attention/convention';
import { ROLES, ROLE_NAMES } from '@/lib/attention/head';
import { withItem } from '@/lib/linalg/matrix';
import { type EntryMatrix, toEntries } from '@/lib/numbers/entry';
import { withChain, withNewStep, withSwap, withoutStep } from '@/lib/scene/edits';
import { NAMED_MAPS } from '@/lib/scene/presets';
import { LETTERS, type Scene } from '@/lib/scene/scene';
import styles from '../playground.module.css';
import { edit, place } from '../session';

export function AddMap({ scene }: { scene: Scene }): ReactNode {
  const choices: [string, EntryMatrix | undefined][] = [
    ['Identity', undefined],
    ...Object.entries(NAMED_MAPS).map(([name, matrix]): [string, EntryMatrix] => [name, toEntries(matrix)]),
    ...ROLES.map((role): [string, EntryMatrix] => [
      `The head’s ${ROLE_NAMES[role].toLowerCase()} matrix`,
      rewrite(scene[`w${role}`], scene.conv, 'col'),
    ]),
  ];
  const isFull = scene.chain.length === LETTERS.length;
  return (
    <ActionSelect
      aria-label="Add a map"
      className={clsx('field', styles.select, styles.adds)}
      disabled={isFull}
      value=""
      onChange={({ target }) => edit((old) => withNewStep(old, choices[Number(target.value)][1]))}
    >
      <option value="" disabled>
        {isFull ? 'Six at most' : 'Add a map'}
      </option>
      {choices.map(([name], index) => (
        <option key={name} value={index}>
          {name}
        </option>
      ))}
    </ActionSelect>
  );
}

export function StepControls({ scene: { chain }, index }: { scene: Scene; index: number }): ReactNode {
  const { letter, relu } = chain[index];
  const [name, isLast] = [letter.toUpperCase(), index === chain.length - 1];

  function remove(): void {
    ignoreSecondTap();
    const hasOuterRelu = isLast ? chain[index - 1].relu : index === 0 && relu;
    place({
      change: (old) => withoutStep(old, index),
      note: hasOuterRelu
        ? `The ReLU went with ${name}: here a ReLU stands only between two maps. Undo brings both back.`
        : '',
    });
  }

  return (
    <div className={styles.stepControls}>
      <div className="screen-only">
        <Button
          look="quiet"
          aria-label={`Move ${name} earlier`}
          disabled={index === 0}
          onClick={() => edit((old) => withSwap(old, index - 1))}
        >
          <Icon name="left" />
        </Button>
        <Button
          look="quiet"
          aria-label={`Move ${name} later`}
          disabled={isLast}
          onClick={() => edit((old) => withSwap(old, index))}
        >
          <Icon name="right" />
        </Button>
        <Button look="quiet" aria-label={`Remove ${name}`} disabled={chain.length === 1} onClick={remove}>
          <Icon name="close" />
        </Button>
      </div>
      {!isLast && (
        <Switch
          name={`Then ReLU, after ${name}`}
          value={relu}
          onChange={(on) => edit((old) => withChain(old, withItem(chain, index, { letter, relu: on })))}
        >
          Then ReLU
        </Switch>
      )}
    </div>
  );
}
