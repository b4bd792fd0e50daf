'use client';
import type { ReactNode } from 'react';
import { Guide } from '@/components/figures/parts/Guide';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixEditor } from '@/components/matrix/editors';
import { EndingBars } from '@/components/model/plane-model/EndingBars';
import { SentenceLine } from '@/components/model/plane-model/SentenceLine';
import {
  type Dragging,
  EndingPlane,
  KeysPlane,
  ValuesPlane,
  WordsPlane,
} from '@/components/model/plane-model/planes';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { VectorLetter, WeightLetter } from '@/components/ui/Letter';
import { Output, Spoken } from '@/components/ui/Output';
import { Segmented } from '@/components/ui/Segmented';
import { ROLES, ROLE_NAMES, type Role } from '@/lib/attention/head';
import { EMBEDDINGS, MAPS, mostRead, runModel, shareOf } from '@/lib/attention/planeModel';
import { type Matrix, identity, matricesAgree } from '@/lib/linalg/matrix';
import { formatShare, formatVector } from '@/lib/numbers/format';
import { STEP_GUIDES } from './stepGuides';
import styles from './planeModel.module.css';
import { modelInThePlane } from './definitions';
import { LAST_STEP } from './limits';

const STEPS = ['Words', 'Ask', 'Carry', 'Answer'].map((name, at) => ({
  value: at + 1,
  label: `${at + 1} ${name}`,
}));

interface MapProps {
  role: Role;
  value: Matrix;
  onChange: Dragging['onChange'];
}

function MapEditor({ role, value, onChange }: MapProps): ReactNode {
  const [own, name] = [MAPS[`w${role}`], `${ROLE_NAMES[role]} map`];
  const [label, next] = matricesAgree(value, own) ? ['Use the identity', identity(2)] : ['Put it back', own];
  return (
    <div className={styles.map}>
      <MatrixEditor
        name={name}
        symbol={<WeightLetter of={role} />}
        tone={role}
        value={value}
        onChange={(matrix) => onChange(role, matrix)}
      />
      <Button className="screen-only" aria-label={`${name}: ${label}`} onClick={() => onChange(role, next)}>
        {label}
      </Button>
    </div>
  );
}

function Drawing(): ReactNode {
  const [state, update, bind] = useFigure(modelInThePlane);
  const { step, guide, animal } = state;
  const run = runModel(state, state);
  const read = mostRead(run);
  const drag: Dragging = { roles: ROLES, onChange: (role, matrix) => update({ [`w${role}`]: matrix }) };
  const editor = (role: Role): ReactNode => (
    <MapEditor role={role} value={state[`w${role}`]} onChange={drag.onChange} />
  );

  const stations = [
    {
      title: 'Each word is a point',
      plane: <WordsPlane run={run} />,
      foot: (
        <p className={styles.numbers}>
          <span>
            <VectorLetter of="x" sub={animal} /> = {formatVector(EMBEDDINGS[animal])}
          </span>
          <span>
            <VectorLetter of="x" sub="says" /> = {formatVector(EMBEDDINGS.says)}
          </span>
        </p>
      ),
    },
    {
      title: (
        <>
          <span className="tone-q">“says” asks,</span> <span className="tone-k">keys answer</span>
        </>
      ),
      plane: <KeysPlane run={run} drag={drag} />,
      foot: (
        <>
          {editor('q')}
          {editor('k')}
        </>
      ),
    },
    {
      title: <span className="tone-v">A value is carried</span>,
      plane: <ValuesPlane run={run} drag={drag} />,
      foot: editor('v'),
    },
    {
      title: <span className="tone-accent">It lands on a word</span>,
      plane: <EndingPlane run={run} />,
      foot: <EndingBars probabilities={run.probabilities} />,
    },
  ];

  return (
    <div className={styles.model}>
      <SentenceLine run={run} onChoose={update}>
        <Output name="Next word">{run.ending}</Output>
      </SentenceLine>
      <Spoken lines={[`“says” attends most to “${read}”: ${formatShare(shareOf(run, read))}`]} />
      <div className={styles.steps} data-guide={guide} data-finished={step === LAST_STEP}>
        <Segmented name="Step" options={STEPS} {...bind('step')} />
        {guide && <Guide steps={STEP_GUIDES} step={step} className={styles.guide} />}
      </div>
      <div className={styles.stations} data-step={step}>
        {stations.map(({ title, plane, foot }, at) => {
          const number = at + 1;
          // The last plane is there from the start: it is what the others lead to.
          const isDrawn = number <= step || number === LAST_STEP;
          return (
            <div key={at} className={styles.station} data-current={guide && number === step}>
              <div className={styles.title}>
                {number}. {title}
              </div>
              {isDrawn ? (
                <div>{plane}</div>
              ) : (
                <div className={styles.waiting}>
                  <Button
                    look={number === step + 1 ? 'primary' : 'quiet'}
                    className="screen-only"
                    onClick={() => update({ step: number })}
                  >
                    Show step {number}
                    <Icon name="right" />
                  </Button>
                </div>
              )}
              <div className={styles.foot}>{isDrawn && foot}</div>
            </div>
          );
        })}
      </div>
    </div>
  );
}

export const ModelInThePlane = framed(modelInThePlane, Drawing, {
  width: 'full',
  convention: 'col',
  caption:
    'These points, maps and regions are the whole model. Under each word is its attention weight: the percentage of the attention that it receives. When you drag a query, a key or a value, you change its matrix, so the other words move too.',
});
