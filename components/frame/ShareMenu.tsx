'use client';
import { type MouseEvent, type ReactNode, lazy, useEffect, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { ToolButton } from '@/components/ui/ToolButton';
import { fragmentOfEmbed, isEmbedOf } from '@/lib/site/embed';
import { boundedFragment } from '@/lib/site/kept';
import { LazyPart } from './Guard';
import type { Shared } from './ShareDialog';

const ShareDialog = lazy(() => import('./ShareDialog'));

interface Props extends Shared {
  /** Reports a change of state that does not render the menu again. */
  subscribe?: (listener: () => void) => () => void;
  /** For a plain button with other words. */
  children?: ReactNode;
}

/** A link, an embed and pictures of the figure that it stands in. */
export function ShareMenu({ subscribe, children, ...shared }: Props): ReactNode {
  const { id, entries, fragment } = shared;
  const [opener, setOpener] = useState<HTMLElement>();
  const open = (event: MouseEvent<HTMLElement>): void => setOpener(event.currentTarget);

  useEffect(() => {
    if (id === undefined || !isEmbedOf(id)) return;
    const publish = (): void => fragmentOfEmbed.set(boundedFragment(entries?.(), fragment));
    publish();
    return subscribe?.(publish);
  });

  return (
    <>
      {children ? (
        <Button onClick={open}>{children}</Button>
      ) : (
        <ToolButton icon="share" onClick={open}>
          Share
        </ToolButton>
      )}
      {opener && (
        <LazyPart what="Share">
          <ShareDialog {...shared} opener={opener} onClose={() => setOpener(undefined)} />
        </LazyPart>
      )}
    </>
  );
}
