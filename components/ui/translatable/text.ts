// A browser's translator swaps each text node for elements of its own. React then updates a node that has left the
// page, or throws on removing it. Only text that is an element's only child is safe, since React replaces that whole.
import { type ElementType, Fragment, type ReactNode } from 'react';
import { jsx } from 'react/jsx-runtime';

export interface Props {
  children?: ReactNode;
  translate?: string;
}

/** These hold code, mathematics, or a drawing's labels, which are placed by their length. */
const NEVER_TRANSLATED = new Set(['code', 'pre', 'kbd', 'math', 'text', 'tspan']);
/** These can hold no span. */
const TEXT_ONLY = new Set(['option', 'textarea', 'title', 'style', 'script']);
/** One word in quotation marks is a token, and has to match the figure that shows it. */
const QUOTED_TOKEN = /(“ ?[^\s“”]+”)/;

function isText(child: ReactNode): child is string | number {
  return typeof child === 'string' || typeof child === 'number';
}

function hasText(child: ReactNode): boolean {
  return Array.isArray(child) ? child.some(hasText) : isText(child);
}

function isNothing(child: ReactNode): boolean {
  return child === undefined || child === null || typeof child === 'boolean';
}

/** Digits or lone letters, and no word. A translator would turn (0.5, 1) into (0,5, 1). “A” may be a word. */
function isMaths(text: string): boolean {
  return /[\db-zB-Z]/.test(text) && !/\p{L}{2}/u.test(text);
}

function inOwnElements(text: string, place: number): ReactNode[] {
  return text.split(QUOTED_TOKEN).flatMap((part, index) => {
    const translate = index % 2 === 1 || isMaths(part) ? 'no' : undefined;
    return part ? [jsx('span', { translate, children: part }, `text ${place}.${index}`)] : [];
  });
}

/** Joins each run of text and wraps it. Every other child keeps its position, and so its state. */
function separate(children: readonly ReactNode[]): ReactNode[] {
  let run = '';
  let start = 0;
  const separated = children.map((child) => (Array.isArray(child) ? separate(child) : child));
  function endRun(): void {
    // A line break alone is one that MDX left between two blocks.
    if (run) separated[start] = run === '\n' ? run : inOwnElements(run, start);
    run = '';
  }
  children.forEach((child, index) => {
    if (!isText(child)) return isNothing(child) ? undefined : endRun();
    if (!run) start = index;
    run += child;
    separated[index] = null;
  });
  endRun();
  return separated;
}

/** An element's props, with its text set so that a translator can neither break it nor change its meaning. */
export function translatable(type: ElementType, props: Props): Props {
  const tag = typeof type === 'string' ? type : undefined;
  if ((!tag && type !== Fragment) || isNothing(props.children)) return props;
  if (tag && NEVER_TRANSLATED.has(tag)) return { translate: 'no', ...props };
  if (!hasText(props.children)) return props;

  const children: ReactNode[] = Array.isArray(props.children) ? props.children : [props.children];
  if (tag && children.every((child) => isText(child) || isNothing(child))) {
    const text = children.filter(isText).join('');
    if (isMaths(text)) return { translate: 'no', ...props, children: text };
    if (props.translate === 'no' || TEXT_ONLY.has(tag) || !QUOTED_TOKEN.test(text))
      return text === props.children ? props : { ...props, children: text };
  }
  if (props.translate === 'no') return props;
  return { ...props, children: separate(children) };
}
