import { createContext } from 'react';

/** The smallest size of type, in pixels, for a drawing that places its own labels. Style sheets have `--least-type`. */
export const LeastType = createContext(0);
