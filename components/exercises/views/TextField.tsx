import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Attempt } from '../useAttempt';
import styles from './answerBox.module.css';

interface Props {
  name: string;
  field: string;
  placeholder: string;
  attempt: Attempt;
}

/** A box for a shape or a short formula, which a phone's keyboard should not correct. */
export function TextField({ name, field, placeholder, attempt }: Props): ReactNode {
  const isAtFault = attempt.isAtFault(field);
  return (
    <input
      type="text"
      aria-label={name}
      aria-invalid={isAtFault || undefined}
      placeholder={placeholder}
      autoComplete="off"
      autoCapitalize="off"
      autoCorrect="off"
      spellCheck={false}
      className={clsx('field', styles.box, isAtFault && styles.fault)}
      value={attempt.answer[field] ?? ''}
      onChange={(event) => attempt.change({ [field]: event.target.value })}
    />
  );
}
