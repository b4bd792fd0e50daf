import { useEffect, useState } from 'react';
import { place } from './session';

/** Whether a file is held over the page. One that is dropped beside the matrices is kept from replacing the page. */
export function useFileOver(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;

    function hold(event: DragEvent): void {
      const isForPicker = event.target instanceof Element && event.target.matches('input[type=file]');
      if (!event.dataTransfer?.types.includes('Files') || isForPicker) return setOver(false);
      setOver(event.type === 'dragover');
      if (event.type === 'drop' && !event.defaultPrevented)
        place({ refusal: 'Drop the file on the matrix that it should replace.' });
      event.preventDefault();
    }

    addEventListener('dragover', hold, { signal });
    addEventListener('drop', hold, { signal });
    addEventListener('dragleave', () => setOver(false), { signal });
    return () => listening.abort();
  }, []);
  return isOver;
}
