import clsx from 'clsx';
import { type ReactNode, useId } from 'react';
import { Segmented } from '@/components/ui/Segmented';
import type { ChoiceQuestion } from '@/lib/exercises/kinds/choice';
import { plainText } from '@/lib/exercises/markup';
import { Text } from '@/components/ui/Text';
import type { Attempt } from '../useAttempt';
import styles from './questions.module.css';

interface Props {
  question: ChoiceQuestion;
  attempt: Attempt;
}

/** Short options, side by side. */
export function ShortOptions({ question: { field, text, options }, attempt }: Props): ReactNode {
  return (
    <Segmented
      name={plainText(text)}
      options={options.map(({ id, label }) => ({ value: id, label }))}
      value={attempt.answer[field]}
      onChange={(id) => attempt.change({ [field]: id })}
    />
  );
}

/** A statement with its short options at the end of the line. `children` follow the statement. */
export function QuestionRow({ question, attempt, children }: Props & { children?: ReactNode }): ReactNode {
  const isWrong = attempt.isAtFault(question.field);
  return (
    <div className={clsx(styles.question, isWrong && styles.atFault)}>
      <span>
        {isWrong && '× '}
        <Text>{question.text}</Text> {children}
      </span>
      <ShortOptions question={question} attempt={attempt} />
    </div>
  );
}

/** Long options, one a line. */
export function QuestionList({ question: { field, text, options }, attempt }: Props): ReactNode {
  const group = useId();
  return (
    <fieldset className={styles.options}>
      <legend>
        <Text>{text}</Text>
      </legend>
      {options.map(({ id, label }) => {
        const isChosen = attempt.answer[field] === id;
        const isWrong = isChosen && attempt.isAtFault(field);
        return (
          <label key={id} className={clsx(isWrong && styles.atFault)}>
            <input
              type="radio"
              name={group}
              checked={isChosen}
              onChange={() => attempt.change({ [field]: id })}
            />
            <span>
              {isWrong && <span aria-hidden>× </span>}
              <Text>{label}</Text>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
