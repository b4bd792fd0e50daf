import { Engine, type Model } from '@/lib/model/engine';
import { type Ask, withDerived } from '@/lib/model/questions/ask';
import { askEngine } from '@/lib/model/questions/computed';
import type { Weights } from '@/lib/model/weights/source';
import { buildKernel } from '../build/kernel';

export interface OpenModel {
  engine: Engine;
  ask: Ask;
}

/** What the site's worker puts together, for a script or a test. */
export function openInNode(model: Model, weights: Weights): OpenModel {
  const engine = new Engine(model, weights, async () => buildKernel());
  return { engine, ask: withDerived(askEngine(engine, {})) };
}
