import { type ReactNode, useCallback, useLayoutEffect, useRef } from 'react';
import { memoByValue } from './memoByValue';

/**
 * React rewrites an input whenever it renders, so a control that looks the same as before is left alone.
 * The `onChange` that it is given never changes, and always calls the latest one.
 */
export function memoControl<Props extends { onChange: (...change: never[]) => void }>(
  Control: (props: Props) => ReactNode,
): (props: Props) => ReactNode {
  const Still = memoByValue(Control);
  return function MemoControl(props) {
    const latest = useRef(props.onChange);
    useLayoutEffect(() => {
      latest.current = props.onChange;
    });
    const onChange = useCallback((...change: never[]) => latest.current(...change), []);
    return <Still {...props} onChange={onChange} />;
  };
}
