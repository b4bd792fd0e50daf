import { type ReactNode, type Ref, useId, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { MAX_STUDENT_NAME_LENGTH, oneLine } from '@/lib/assignment/assignment';
import styles from './Homework.module.css';

interface Props {
  ref: Ref<HTMLInputElement>;
  name: string;
  /** The numbers follow from the name, so it counts only once it is whole. */
  varies: boolean;
  /** Another name that has answers saved under it. */
  earlier?: string;
  onName: (name: string) => void;
}

export function NameField({ ref, name, varies, earlier, onName }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const advice = useId();
  const isTooLong = (text = ''): boolean => oneLine(text).length > MAX_STUDENT_NAME_LENGTH;

  function type(text: string): void {
    setTyped(text);
    if (!varies) onName(isTooLong(text) ? '' : oneLine(text));
  }

  function settle(): void {
    if (typed === undefined || isTooLong(typed)) return;
    onName(oneLine(typed));
    setTyped(undefined);
  }

  return (
    // Not a form, which a course page's sandbox may forbid.
    <div className={`ui ${styles.name}`}>
      <label>
        Your name
        <input
          ref={ref}
          className="field"
          autoComplete="name"
          aria-describedby={advice}
          aria-invalid={isTooLong(typed)}
          value={typed ?? name}
          onChange={(event) => type(event.target.value)}
          onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && settle()}
          onBlur={settle}
        />
      </label>
      {varies && (
        <Button onClick={settle} look={name ? 'plain' : 'primary'}>
          Get my numbers
        </Button>
      )}
      <p id={advice}>
        {varies && 'Your numbers follow from your name, so give it in full before you start. '}
        If a classmate shares your name, add your student number. Nothing is sent anywhere until you hand it
        in yourself.
      </p>
      {isTooLong(typed) && <Notice error>A name can have up to {MAX_STUDENT_NAME_LENGTH} characters.</Notice>}
      {earlier && (
        <Notice actions={<Button onClick={() => onName(earlier)}>Go back to that name</Button>}>
          Another name has other numbers. Your answers as “{earlier}” are kept.
        </Notice>
      )}
    </div>
  );
}
