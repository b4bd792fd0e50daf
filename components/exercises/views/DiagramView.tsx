import { type ReactNode, useState } from 'react';
import {
  type DiagramBox,
  type DiagramExercise,
  type LearnedBox,
  gradeDiagram,
  gradePicks,
  learnedBoxes,
  productField,
  tensorsOf,
} from '@/lib/exercises/kinds/diagram';
import { ON } from '@/lib/exercises/verdict';
import { ExerciseFrame } from '../ExerciseFrame';
import { BoxDrawing } from '../figures/BoxDrawing';
import { Maths, Text } from '@/components/ui/Text';
import { type Attempt, useAttempt } from '../useAttempt';
import styles from './DiagramView.module.css';
import { TextField } from './TextField';

/** Set once a check has found the picks right. From then on a press explains a box. */
const SETTLED = 'picks-checked';

function Equation({
  box,
  attempt,
  onFocus,
}: {
  box: LearnedBox;
  attempt: Attempt;
  onFocus: () => void;
}): ReactNode {
  const { result, matrix } = box.equation;
  return (
    <fieldset className={styles.equation} onFocus={onFocus}>
      <legend>
        {box.label} <span className="tone-muted">holds</span> <Maths>{matrix}</Maths>
      </legend>
      <label>
        <Maths>{`${result} =`}</Maths>
        <TextField
          name={`${result} equals`}
          field={productField(box)}
          placeholder="product"
          attempt={attempt}
        />
      </label>
      {tensorsOf(box).map(({ name, field }) => (
        <label key={field}>
          <span>
            <Maths>{name}</Maths> is
          </span>
          <TextField name={`Shape of ${name}`} field={field} placeholder="shape" attempt={attempt} />
        </label>
      ))}
    </fieldset>
  );
}

export function DiagramView({ exercise }: { exercise: DiagramExercise }): ReactNode {
  const attempt = useAttempt(exercise, (answer) => gradeDiagram(exercise, answer));
  const [pointed, setPointed] = useState<{ box: DiagramBox; isExplained: boolean }>();
  const arePicksRight = !gradePicks(exercise, attempt.answer);
  const isSettled = arePicksRight && attempt.answer[SETTLED] === ON;
  const isPicked = ({ id }: DiagramBox): boolean => attempt.answer[id] === ON;
  const picked = exercise.drawing.boxes.filter(isPicked);

  function press(box: DiagramBox): void {
    if (!isSettled) attempt.change({ [box.id]: isPicked(box) ? '' : ON });
    else setPointed(pointed?.isExplained && pointed.box === box ? undefined : { box, isExplained: true });
  }

  return (
    <ExerciseFrame
      exercise={exercise}
      attempt={attempt}
      convention="row"
      onCheck={() => void attempt.check(arePicksRight ? { [SETTLED]: ON } : undefined)}
    >
      <div className={styles.layout}>
        <BoxDrawing
          drawing={exercise.drawing}
          isPicked={isPicked}
          isAtFault={({ id }) => attempt.isAtFault(id)}
          isSettled={isSettled}
          pointed={isSettled ? pointed : undefined}
          onPress={press}
          onDismiss={() => setPointed(undefined)}
        />
        <div className={styles.side}>
          <p className={styles.step}>1. Pick the learned boxes</p>
          {isSettled ? (
            <p>Found, all {picked.length}. Press any box to read what it does.</p>
          ) : (
            <p>
              {picked.length === 0
                ? 'Press a box to pick it, and again to drop it. Then check.'
                : `Picked: ${picked.map(({ label }) => label).join(', ')}.`}
            </p>
          )}
          <p className={isSettled ? styles.step : `tone-muted ${styles.step}`}>
            2. Write each as an equation
          </p>
          {isSettled ? (
            <>
              <p>
                <Text>{exercise.legend}</Text> Shapes may be in names or in numbers.
              </p>
              {learnedBoxes(exercise).map((box) => (
                <Equation
                  key={box.id}
                  box={box}
                  attempt={attempt}
                  onFocus={() => setPointed({ box, isExplained: false })}
                />
              ))}
            </>
          ) : (
            <p>This opens when the boxes are right.</p>
          )}
        </div>
      </div>
    </ExerciseFrame>
  );
}
