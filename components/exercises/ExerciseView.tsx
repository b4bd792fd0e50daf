'use client';
import dynamic from 'next/dynamic';
import type { ComponentType, ReactNode } from 'react';
import { Guard } from '@/components/frame/Guard';
import type { Exercise } from '@/lib/exercises/exercise';
import { type Placement, PlacementContext } from './placement';
// Every view uses these. Loaded here they are sent once; otherwise the bundler copies them into each view's script.
import './ExerciseFrame';
import './useAttempt';

type Views = { [Kind in Exercise['kind']]: ComponentType<{ exercise: Extract<Exercise, { kind: Kind }> }> };

/** Each view brings its own grader, and a page loads only the views that it shows. */
const VIEWS: Views = {
  numbers: dynamic(() => import('./views/tables').then((view) => view.NumbersView)),
  steps: dynamic(() => import('./views/tables').then((view) => view.StepsView)),
  shape: dynamic(() => import('./views/ShapeView').then((view) => view.ShapeView)),
  cells: dynamic(() => import('./views/CellsView').then((view) => view.CellsView)),
  choice: dynamic(() => import('./views/ChoiceView').then((view) => view.ChoiceView)),
  words: dynamic(() => import('./views/WordsView').then((view) => view.WordsView)),
  identity: dynamic(() => import('./views/IdentityView').then((view) => view.IdentityView)),
  diagram: dynamic(() => import('./views/DiagramView').then((view) => view.DiagramView)),
  code: dynamic(() => import('./views/CodeView').then((view) => view.CodeView)),
};

export function ExerciseView({ exercise, ...placement }: { exercise: Exercise } & Placement): ReactNode {
  const View = VIEWS[exercise.kind] as ComponentType<{ exercise: Exercise }>;
  return (
    <Guard what="This exercise">
      <PlacementContext value={placement}>
        <View key={exercise.id} exercise={exercise} />
      </PlacementContext>
    </Guard>
  );
}
