import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { FieldProblem } from '@/components/ui/FieldProblem';
import styles from './matrix.module.css';
import { useScrub } from './useScrub';

export interface CellExtras extends Pick<ComponentProps<'input'>, 'placeholder' | 'className' | 'readOnly'> {
  /** The accessible name, such as "Query matrix, row 1, column 2". */
  name: string;
}

interface Props extends CellExtras {
  text: string;
  onText: (text: string) => void;
  problem: string | undefined;
  /** The number that scrubbing starts from. */
  value: number;
  onScrub: (value: number) => void;
}

/** The text box behind NumberCell and DraftCell. */
export function Cell({
  name,
  text,
  onText,
  problem,
  value,
  onScrub,
  className,
  ...extras
}: Props): ReactNode {
  const problemId = useId();
  const scrubbing = useScrub(value, onScrub);
  return (
    <>
      <input
        type="text"
        aria-label={name}
        aria-invalid={problem ? true : undefined}
        aria-describedby={problem && problemId}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        className={clsx(
          styles.cell,
          (text.length === 3 || text.length === 4) && styles[`letters${text.length}`],
          text.length > 4 && styles.long,
          text.length > 6 && styles.longer,
          className,
        )}
        value={text}
        onChange={(event) => onText(event.target.value)}
        onFocus={(event) => event.target.select()}
        {...(extras.readOnly ? {} : scrubbing)}
        {...extras}
      />
      {problem && <FieldProblem id={problemId}>{problem}</FieldProblem>}
    </>
  );
}
