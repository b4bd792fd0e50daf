import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import styles from './CodeEditor.module.css';
import type { Editor } from './editor';

interface Props {
  name: string;
  value: string;
  onChange: (code: string) => void;
  /** For Ctrl+Enter. */
  onRun: () => void;
}

/** A plain text area, which becomes a real editor once it is in view and the editor's script has arrived. */
export function CodeEditor({ name, value, onChange, onRun }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const plain = useRef<HTMLTextAreaElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const change = useEffectEvent(onChange);
  const run = useEffectEvent(onRun);

  useEffect(() => {
    let made: Editor | undefined;
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // Offline, the text area simply stays.
      const script = await import('./editor').catch(() => undefined);
      const [parent, area] = [frame.current, plain.current];
      if (!script || !parent || !area) return;
      made = script.createEditor(parent, {
        name,
        text: area.value,
        onChange: (code) => change(code),
        onRun: () => run(),
      });
      if (document.activeElement === area) made.focusAt(area.selectionStart);
      setEditor(made);
    });
    if (frame.current) observer.observe(frame.current);
    return () => {
      observer.disconnect();
      made?.destroy();
    };
  }, [name]);

  useLayoutEffect(() => editor?.show(value), [editor, value]);

  return (
    <div ref={frame} className={styles.editor}>
      {!editor && (
        <textarea
          ref={plain}
          aria-label={name}
          value={value}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && onRun()}
        />
      )}
    </div>
  );
}
