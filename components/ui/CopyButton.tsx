'use client';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { copyText } from '@/lib/site/clipboard';
import { Button } from './Button';
import { Icon } from './Icon';

interface Props extends ComponentProps<typeof Button> {
  text: string | (() => string);
}

export function CopyButton({ text, children, ...props }: Props): ReactNode {
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  useEffect(() => {
    if (outcome !== 'copied') return;
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    setOutcome((await copyText(typeof text === 'string' ? text : text())) ? 'copied' : 'refused');
  }

  return (
    <>
      <Button {...props} onClick={copy}>
        <Icon name={outcome === 'copied' ? 'tick' : 'copy'} />
        {children}
      </Button>
      <span aria-live="polite" className={outcome === 'refused' ? 'ui tone-wrong' : 'visually-hidden'}>
        {outcome === 'copied' && 'Copied'}
        {outcome === 'refused' && 'The browser refused to copy. Select the text and copy it yourself.'}
      </span>
    </>
  );
}
