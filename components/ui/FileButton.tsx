import { type ChangeEvent, type ComponentProps, type ReactNode, useRef } from 'react';
import { Button } from './Button';

interface Props extends ComponentProps<typeof Button>, Pick<ComponentProps<'input'>, 'accept' | 'multiple'> {
  /** The accessible name of the picker. */
  name?: string;
  /** Called with at least one file. */
  onFiles: (files: File[]) => Promise<unknown>;
}

/** A button that opens the browser's file picker. */
export function FileButton({ name, accept, multiple, onFiles, ...button }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);

  async function take({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    if (target.files?.length) await onFiles([...target.files]);
    // Or choosing the same file again would go unnoticed.
    target.value = '';
  }

  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" aria-label={name} {...{ accept, multiple }} hidden onChange={take} />
    </>
  );
}
