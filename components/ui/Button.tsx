import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { sitePath } from '@/lib/site/paths';
import styles from './Button.module.css';

interface Look {
  /** `primary` for the one thing to do next, `quiet` for tools that should not compete with a figure. */
  look?: 'plain' | 'primary' | 'quiet';
}

export function Button({ look = 'plain', className, ...props }: Look & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={clsx(styles.button, styles[look], className)} {...props} />;
}

/** A link within the site that looks like a button. */
export function ButtonLink({
  look = 'plain',
  className,
  href,
  ...props
}: Look & ComponentProps<'a'> & { href: string }): ReactNode {
  return <a href={sitePath(href)} className={clsx(styles.button, styles[look], className)} {...props} />;
}
