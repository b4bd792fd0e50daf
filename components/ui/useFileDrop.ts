import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Takes files that are dropped anywhere on the page, which the browser would open in place of it.
 * A drop that an element has already taken is left alone. Returns whether files are held over the page.
 */
export function useFileDrop(onDrop: (event: DragEvent) => void): boolean {
  const [isOver, setOver] = useState(false);
  const follow = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    setOver(event.type === 'dragover');
    if (event.type === 'drop' && !event.defaultPrevented) onDrop(event);
    event.preventDefault();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => follow(event), listening);
    return () => listening.abort();
  }, []);
  return isOver;
}
