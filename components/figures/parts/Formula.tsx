import type { ReactNode } from 'react';
import { Letter } from '@/components/ui/Letter';

/** A short formula such as `B(Ax)`. Capitals are matrices, x and y are vectors, and the rest is left as it is. */
export function Formula({ children }: { children: string }): ReactNode {
  return (
    <span>
      {[...children].map((sign, index) =>
        /[A-Za-z]/.test(sign) ? (
          <Letter key={index} vector={sign === 'x' || sign === 'y'}>
            {sign}
          </Letter>
        ) : (
          sign
        ),
      )}
    </span>
  );
}
