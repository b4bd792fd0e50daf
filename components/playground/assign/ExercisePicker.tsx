import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/Checkbox';
import { Disclosure } from '@/components/ui/Disclosure';
import { Text } from '@/components/ui/Text';
import styles from './assign.module.css';

export interface Settable {
  id: string;
  title: string;
  /** False for words and code, which the teacher reads. */
  isMarked: boolean;
}

export interface SettableChapter {
  number: number;
  title: string;
  exercises: readonly Settable[];
}

interface Props {
  chapters: readonly SettableChapter[];
  chosen: readonly Settable[];
  onChange: (chosen: Settable[]) => void;
}

export function ExercisePicker({ chapters, chosen, onChange }: Props): ReactNode {
  const isChosen = ({ id }: Settable): boolean => chosen.some((exercise) => exercise.id === id);
  const toggle = (toggled: Settable, isOn: boolean): void =>
    onChange(
      chapters.flatMap(({ exercises }) =>
        exercises.filter((each) => (each === toggled ? isOn : isChosen(each))),
      ),
    );

  return (
    <Disclosure summary={`Add the site’s exercises${chosen.length > 0 ? ` (${chosen.length} chosen)` : ''}`}>
      <div className={styles.exercises}>
        {chapters.map(({ number, title, exercises }) => (
          <fieldset key={number}>
            <legend>
              {number}. {title}
            </legend>
            {exercises.map((exercise) => (
              <Checkbox
                key={exercise.id}
                checked={isChosen(exercise)}
                onChange={(isOn) => toggle(exercise, isOn)}
              >
                <Text>{exercise.title}</Text>
                {!exercise.isMarked && <span className="tone-muted"> (you read it: no point is given)</span>}
              </Checkbox>
            ))}
          </fieldset>
        ))}
      </div>
    </Disclosure>
  );
}
