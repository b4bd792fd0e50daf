// CodeMirror, loaded only when an editor comes into view. Tab is left alone, so it always moves on.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

export interface Editor {
  /** Replaces the text, if it differs. Undo brings the old text back. */
  show: (text: string) => void;
  focusAt: (offset: number) => void;
  destroy: () => void;
}

interface Options {
  name: string;
  text: string;
  onChange: (text: string) => void;
  onRun: () => void;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--accent)' },
  { tag: [tags.number, tags.string], color: 'var(--wrong)' },
]);

const LOOK = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: 'inherit' },
  '.cm-content': { padding: '10px 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--well)', color: 'var(--muted)' },
});

export function createEditor(parent: HTMLElement, { name, text, onChange, onRun }: Options): Editor {
  let isShowing = false;
  const run = (): boolean => {
    onRun();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      javascriptLanguage,
      syntaxHighlighting(COLOURS),
      LOOK,
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': name, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isShowing) onChange(state.doc.toString());
      }),
    ],
  });
  return {
    show(insert) {
      if (insert === view.state.doc.toString()) return;
      isShowing = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
      isShowing = false;
    },
    focusAt(anchor) {
      view.dispatch({ selection: { anchor } });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
