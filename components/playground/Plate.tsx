import clsx from 'clsx';
import type { ReactNode } from 'react';
import { FullScreenButton, Stage } from '@/components/frame/Stage';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Output } from '@/components/ui/Output';
import type { Working } from '@/lib/scene/arithmetic';
import styles from './playground.module.css';

interface Props {
  title: string;
  /** Controls, beside the title. */
  controls?: ReactNode;
  children: ReactNode;
}

/** One of the playground's figures. Each goes full screen by itself, so that it can be large there. */
export function Plate({ title, controls, children }: Props): ReactNode {
  return (
    <figure aria-label={title} className={styles.plate}>
      <Stage>
        <div className={styles.plateHead}>
          <h2>{title}</h2>
          <div className={styles.controls}>{controls}</div>
          <div className="screen-only">
            <FullScreenButton />
          </div>
        </div>
        {children}
      </Stage>
    </figure>
  );
}

const CHOOSE = 'Choose any result to see its arithmetic.';

interface ArithmeticProps {
  name: string;
  working: Working | undefined;
  hint?: string;
  onClose: () => void;
}

/** The chosen result, written out. Until there is one, it holds a hint. */
export function Arithmetic({ name, working, hint = CHOOSE, onClose }: ArithmeticProps): ReactNode {
  return (
    <div className={clsx(styles.arithmetic, working && styles.worked)}>
      <Output name={name}>
        <span className={styles.aside}>{working?.title ?? hint}</span>
        {working?.lines.map((line, index) => (
          <span key={index}>{line}</span>
        ))}
      </Output>
      {working && (
        <Button look="quiet" aria-label="Close the arithmetic" onClick={onClose}>
          <Icon name="close" />
        </Button>
      )}
    </div>
  );
}
