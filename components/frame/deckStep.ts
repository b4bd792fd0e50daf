import { createContext } from 'react';

export interface StepOfDeck {
  id: string;
  /** The inputs that its figure opens with, where they are not the figure's own. */
  start?: object;
}

/** The step that a figure or an exercise stands in, if it is in a deck. */
export const DeckStep = createContext<StepOfDeck | undefined>(undefined);
