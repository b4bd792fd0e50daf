import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './fields.module.css';

/** Many screens of text. More would cost time to lay out twice, and the box scrolls by then. */
const LONGEST_COPY = 5000;

/**
 * A text box as tall as its text. An unseen copy of the text gives the height, since `field-sizing` needs Safari 26.2.
 * `className` goes on the element round the two, and `--most-height` there limits the growth.
 */
export function GrowingTextArea({
  className,
  ...props
}: ComponentProps<'textarea'> & { value: string }): ReactNode {
  return (
    <div className={clsx(styles.growing, className)} data-copy={props.value.slice(0, LONGEST_COPY)}>
      <textarea className="field" {...props} />
    </div>
  );
}
