import { type ComponentType, memo } from 'react';
import isEqual from 'react-fast-compare';

/** Skips a component whose props hold the same numbers as before. A drag moves little, but rebuilds every array. */
export function memoByValue<Props extends object>(component: ComponentType<Props>): ComponentType<Props> {
  return memo(component, isEqual);
}
