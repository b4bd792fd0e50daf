// Each figure with its recorded results. These are server components, so the results travel with the page's HTML and not as script.
import type { ReactNode } from 'react';
import { HeadInPlaneFigure, HeadRankFigure, OneWordFigure } from './geometry';
import { ChangeAHeadFigure, NamedHeadsFigure, TwelveHeadsFigure } from './heads';
import { OneLayerFigure, WholeInputFigure } from './layer';
import results from './results.recorded.json';

export function OneLayer(): ReactNode {
  return <OneLayerFigure recorded={results.passage} />;
}

export function TwelveHeads(): ReactNode {
  return <TwelveHeadsFigure recorded={results.headScores} />;
}

export function WholeInput(): ReactNode {
  return <WholeInputFigure recorded={results.passage} />;
}

export function OneWord(): ReactNode {
  return <OneWordFigure recorded={results.word} />;
}

export function NamedHeads(): ReactNode {
  return <NamedHeadsFigure recorded={results.pattern} />;
}

export function HeadInPlane(): ReactNode {
  return <HeadInPlaneFigure recorded={results.plane} />;
}

export function HeadRank(): ReactNode {
  return <HeadRankFigure recorded={results.spectrum} />;
}

export function ChangeAHead(): ReactNode {
  return <ChangeAHeadFigure recorded={results.trial} />;
}
