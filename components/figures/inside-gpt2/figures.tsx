// These are server components, so a figure's part of the recording travels with the page's HTML and not as script.
import type { ReactNode } from 'react';
import recording from '@/lib/model/recorded/files/inside-gpt2.json';
import { partOf } from '@/lib/model/recorded/recording';
import { HeadInPlaneFigure, HeadRankFigure, OneWordFigure } from './geometry';
import { ChangeAHeadFigure, NamedHeadsFigure, TwelveHeadsFigure } from './heads';
import { OneLayerFigure, WholeInputFigure } from './layer';

export function OneLayer(): ReactNode {
  return <OneLayerFigure recording={partOf(recording, 'passage')} />;
}

export function TwelveHeads(): ReactNode {
  return <TwelveHeadsFigure recording={partOf(recording, 'headScores')} />;
}

export function WholeInput(): ReactNode {
  return <WholeInputFigure recording={partOf(recording, 'passage')} />;
}

export function OneWord(): ReactNode {
  return <OneWordFigure recording={partOf(recording, 'comparison')} />;
}

export function NamedHeads(): ReactNode {
  return <NamedHeadsFigure recording={partOf(recording, 'pattern')} />;
}

export function HeadInPlane(): ReactNode {
  return <HeadInPlaneFigure recording={partOf(recording, 'plane')} />;
}

export function HeadRank(): ReactNode {
  return <HeadRankFigure recording={partOf(recording, 'spectrum')} />;
}

export function ChangeAHead(): ReactNode {
  return <ChangeAHeadFigure recording={partOf(recording, 'trial')} />;
}
