import { type DragEvent, type HTMLAttributes, useState } from 'react';
import { place } from './session';

/** Props that mark the matrices while a file is held over the playground, and keep a miss from replacing the page. */
export function useFileOver(): HTMLAttributes<HTMLElement> & { 'data-file-over'?: string } {
  const [isOver, setOver] = useState(false);
  const holdsFile = (event: DragEvent): boolean => event.dataTransfer.types.includes('Files');
  return {
    'data-file-over': isOver ? '' : undefined,
    onDragOver(event) {
      if (!holdsFile(event)) return;
      event.preventDefault();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event) {
      setOver(false);
      if (!holdsFile(event) || event.isDefaultPrevented()) return;
      event.preventDefault();
      place({ refusal: 'Drop the file on the matrix that it should replace.' });
    },
  };
}
