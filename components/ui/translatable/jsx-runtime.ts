// JSX compiles to these, by `jsxImportSource` in tsconfig.json. A chapter's own prose never changes, and does without.
import * as react from 'react/jsx-runtime';
import { type Props, translatable } from './text';

export { Fragment, type JSX } from 'react/jsx-runtime';

export const jsx: typeof react.jsx = (type, props, key) =>
  react.jsx(type, translatable(type, props as Props), key);

/** React's own `jsxs` only adds a check, while developing, that its children are still an array. */
export const jsxs = jsx;
