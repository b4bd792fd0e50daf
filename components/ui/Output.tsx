import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import { useIsHushed } from './hush';
import { paced } from './paced';

interface Props {
  /** Left out where the words name themselves. */
  name?: string;
  className?: string;
  children: ReactNode;
}

/** A result that a screen reader hears when it changes, and once at the end of a motion that has changed it. */
export function Output({ name, className, children }: Props): ReactNode {
  const element = useRef<HTMLOutputElement>(null);
  const isHushed = useIsHushed();
  const [retellings, setRetellings] = useState(0);

  useEffect(() => {
    const output = element.current;
    if (!isHushed || !output) return;
    const lastHeard = output.textContent;
    return () => {
      if (output.textContent !== lastHeard) setRetellings((count) => count + 1);
    };
  }, [isHushed]);

  return (
    <output ref={element} aria-label={name} aria-live={isHushed ? 'off' : 'polite'} className={className}>
      {/* A new key makes new text, which is what a screen reader listens for. */}
      <Fragment key={retellings}>{children}</Fragment>
    </output>
  );
}

/** Says what a table or a picture shows. Only the lines that change are heard. */
export const Spoken = paced('hidden', function Spoken({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <div className="visually-hidden">
      {lines.map((line, index) => (
        <Output key={index}>{`${line}. `}</Output>
      ))}
    </div>
  );
});
