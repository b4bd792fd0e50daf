import * as react from 'react/jsx-dev-runtime';
import { type Props, translatable } from './text';

export { Fragment, type JSX } from 'react/jsx-dev-runtime';

export const jsxDEV: typeof react.jsxDEV = (type, written, key, areChildrenStatic, ...source) => {
  const props = translatable(type, written as Props);
  return react.jsxDEV(type, props, key, areChildrenStatic && Array.isArray(props.children), ...source);
};
