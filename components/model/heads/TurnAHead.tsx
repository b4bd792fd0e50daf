import type { ReactNode } from 'react';
import { Slider } from '@/components/ui/Slider';
import { rotateBy, rotationMatrix, rotationOf } from '@/lib/model/edits';
import { weightsUnder } from '@/lib/model/readouts/attention';
import { EXPERIMENTS, ROTATIONS, ROTATION_STEP } from '@/lib/model/recorded/experiments';
import { InTheLab } from '../InTheLab';
import { ProblemNotice } from '../ModelStatus';
import { useAnswer } from '../useAnswer';
import { Answer } from './Answer';
import { NextWords, Verdict } from './NextWords';
import { QueryPlane } from './QueryPlane';
import styles from './heads.module.css';
import { AttendedWords } from './AttendedWords';

interface Props {
  /** Taken to the nearest turn that is recorded. */
  degrees: number;
  onTurn: (degrees: number) => void;
}

const [EXPERIMENT] = EXPERIMENTS;

/** The lab's first example, cut down to one idea: turn a real head's query, and the next word changes. It is all recorded. */
export default function TurnAHead({ onTurn, ...props }: Props): ReactNode {
  const { text, layer, head } = EXPERIMENT;
  const degrees = (((Math.round(props.degrees / ROTATION_STEP) * ROTATION_STEP) % 360) + 360) % 360;
  const place = { texts: [text], layer, head };
  const edits = degrees ? [{ layer, head, ...rotateBy(degrees) }] : [];
  const plane = useAnswer('plane', place);
  const next = useAnswer('nextWord', { texts: place.texts, edits });
  const [data, map] = [plane.result, rotationMatrix(degrees)];
  const query = (data?.labels.length ?? 0) - 1;
  return (
    <div className={styles.turning}>
      <Answer task={next} className={styles.lead}>
        {(result) => <Verdict next={result} />}
      </Answer>
      <div>
        {data ? (
          <QueryPlane
            {...{ data, query, map }}
            marks={ROTATIONS}
            onlyTurns
            onMap={(turn) => onTurn(rotationOf(turn) ?? 0)}
          />
        ) : (
          <div className={styles.square}>{plane.problem && <ProblemNotice problem={plane.problem} />}</div>
        )}
        <Slider
          name="Rotate"
          max={360 - ROTATION_STEP}
          step={ROTATION_STEP}
          value={degrees}
          text={`${degrees}°`}
          onChange={onTurn}
        />
      </div>
      <div>
        <Answer task={next}>{(result) => <NextWords next={result} />}</Answer>
        {data && (
          <AttendedWords labels={data.labels} weights={weightsUnder(map, data, query)} query={query} />
        )}
        <p className={styles.source}>
          <strong>Recorded</strong> from GPT-2, layer {layer}, head {head}.{' '}
          {(props.degrees - degrees) % 360 !== 0 &&
            `The figure shows ${degrees}°, the nearest ring to your angle. `}
          <span className="screen-only">
            <InTheLab {...place} edits={edits} />
          </span>
        </p>
      </div>
    </div>
  );
}
