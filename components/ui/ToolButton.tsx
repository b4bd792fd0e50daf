import type { ComponentProps, ReactNode } from 'react';
import { Button } from './Button';
import styles from './Button.module.css';
import { Icon } from './Icon';

type Props = ComponentProps<'button'> & { icon: ComponentProps<typeof Icon>['name'] };

/** A quiet button whose name a phone leaves to the icon. */
export function ToolButton({ icon, children, ...props }: Props): ReactNode {
  return (
    <Button look="quiet" {...props}>
      <Icon name={icon} />
      <span className={styles.toolName}>{children}</span>
    </Button>
  );
}
