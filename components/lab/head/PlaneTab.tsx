import { type ReactNode, useState } from 'react';
import { QueryPlane } from '@/components/model/heads/QueryPlane';
import { AttendedWords } from '@/components/model/heads/AttendedWords';
import { useAnswer } from '@/components/model/useAnswer';
import { Output } from '@/components/ui/Output';
import { SiteLink } from '@/components/ui/SiteLink';
import { Switch } from '@/components/ui/Switch';
import { Row } from '@/components/ui/layout';
import { degreesOf } from '@/lib/linalg/directions';
import { type Matrix, identity, matricesAgree } from '@/lib/linalg/matrix';
import {
  type Edit,
  MAX_EDITS,
  draggedEdit,
  firstEdited,
  rotationMatrix,
  rotationOf,
} from '@/lib/model/edits';
import { isRecorded } from '@/lib/model/provenance';
import { judgeShare, weightsUnder } from '@/lib/model/readouts/attention';
import { ROTATIONS, ROTATION_STEP, experimentOn } from '@/lib/model/recorded/experiments';
import styles from '../heads.module.css';
import { formatPercent } from '@/lib/numbers/format';
import { roundTo } from '@/lib/plane/view';
import { change, look } from '../state';
import type { Lab } from '../useLab';
import { HeadAnswer } from './HeadAnswer';
import { Reading } from './Reading';
import { useRecordedPattern } from './useRecordedPattern';

const UNMOVED = identity(2);
const QUARTER_TURNS = [90, 180, 270];
const WHY_NO_DRAG =
  'These are drawn after rotation. Each token has its own angle, so no one map could follow a drag.';
const BETWEEN_MARKS = 'The next word is recorded at each small ring. Let go on one, or load the model.';
const ONLY_ATTENTION =
  'Drag the query to see the attention change. For the next word, the model must then be loaded.';

/** Whether a map of the plane is one of the recorded turns. */
const isOnARing = (map: Matrix): boolean => (rotationOf(map) ?? NaN) % ROTATION_STEP === 0;

/** The head's queries and keys in the plane, where a drag is an edit. The pattern is worked out here, so that it follows every move. */
export function PlaneTab({ lab }: { lab: Lab }): ReactNode {
  const { inputs, sentence, study } = lab;
  const { layer, head, edits, texts } = inputs;
  const isFirst = sentence === texts.findIndex(Boolean);
  const index = head !== 'all' && isFirst ? draggedEdit(edits, { layer, head }) : -1;
  const dragged = edits[index];
  const others = edits.filter((edit) => edit !== dragged);
  // Without the edit that is being dragged, the plane holds still under it.
  const below = others.filter((edit) => firstEdited([edit]) <= layer);
  const task = useAnswer('plane', study && { ...study, layer, head, edits: below });
  const pattern = useRecordedPattern(lab, task);
  const [wantsFreedom, setWantsFreedom] = useState(false);
  const dragMap = dragged?.kind === 'plane' ? dragged.matrix : UNMOVED;
  const isFree = wantsFreedom || !isOnARing(dragMap);

  function setMap(matrix: Matrix): void {
    if (head === 'all') return;
    const edit: Edit = { layer, head, kind: 'plane', matrix };
    const next = dragged ? edits.with(index, edit) : [...edits, edit];
    change({ edits: matricesAgree(matrix, UNMOVED) ? others : next }, `plane ${layer}.${head}`);
  }

  function drag(matrix: Matrix): void {
    // A drag that began between the rings stays free as it passes over one.
    if (hasRings) setWantsFreedom(isFree);
    setMap(matrix);
  }

  function free(isOn: boolean): void {
    setWantsFreedom(isOn);
    if (!isOnARing(dragMap)) setMap(rotationMatrix(roundTo(degreesOf(dragMap[0]), ROTATION_STEP)));
  }

  const isRotary = Boolean(lab.config.rotaryBase);
  const canDrag = !isRotary && head !== 'all' && isFirst && others.length < MAX_EDITS;

  const experiment = experimentOn(texts, inputs.model);
  const example =
    experiment?.layer === layer && experiment.head === head && others.length === 0 ? experiment : undefined;
  const hasRings = Boolean(example) && isRecorded(task.result);
  const lacksModel = isRecorded(lab.next.result) && isRecorded(task.result);
  const invitation = canDrag
    ? lacksModel
      ? ONLY_ATTENTION
      : 'Drag the query. It attends to the keys that lie farthest along it.'
    : isRotary
      ? WHY_NO_DRAG
      : 'To drag the query, choose one head and the first sentence.';

  return (
    <HeadAnswer
      lab={lab}
      task={task}
      meanwhile={pattern && <Reading pattern={pattern} query={inputs.query} />}
    >
      {(data) => {
        const query = Math.min(inputs.query ?? Infinity, data.labels.length - 1);
        const map = task.isCurrent ? dragMap : UNMOVED;
        const marks = hasRings ? ROTATIONS : QUARTER_TURNS;
        return (
          <>
            <p className={styles.invitation}>
              {hasRings && lab.next.problem?.offers ? BETWEEN_MARKS : (example?.note ?? invitation)}
            </p>
            <QueryPlane
              {...{ data, query, map }}
              marks={canDrag ? marks : []}
              onlyTurns={hasRings && !isFree}
              showsMap
              onMap={canDrag ? drag : undefined}
            />
            <AttendedWords
              labels={data.labels}
              weights={weightsUnder(map, data, query)}
              query={query}
              onQuery={(at) => look({ query: at })}
            />
            {hasRings && (
              <Row className="screen-only">
                <Switch value={isFree} onChange={free}>
                  Drag between the rings
                </Switch>
              </Row>
            )}
            <p className={styles.key}>
              Orange dots are keys. Two keys can meet in this plane and still differ in other directions.{' '}
              {hasRings && 'The next word is recorded at each ring, and between them it needs the model. '}
              {canDrag &&
                (isFree || !hasRings) &&
                'The two thin arrows start along the axes. Drag one to stretch or shear all the queries. '}
              <SiteLink href="/learn/inside-gpt2/#a-real-head-in-the-plane">This plane</SiteLink> keeps{' '}
              <Output name="Share of the scores kept">{formatPercent(data.share)} of the scores</Output>.{' '}
              {judgeShare(data.share)}
            </p>
          </>
        );
      }}
    </HeadAnswer>
  );
}
