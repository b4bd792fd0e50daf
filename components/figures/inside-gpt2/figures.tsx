// These are server components, so a figure's part of the recording travels with the page's HTML and not as script.
import type { ReactNode } from 'react';
import recording from '@/lib/model/recorded/files/inside-gpt2.json';
import type { Recording } from '@/lib/model/recorded/recording';
import { HeadInPlaneFigure, HeadRankFigure, OneWordFigure } from './geometry';
import { ChangeAHeadFigure, NamedHeadsFigure, TwelveHeadsFigure } from './heads';
import { OneLayerFigure, WholeInputFigure } from './layer';

function only(question: keyof typeof recording.answers): Recording {
  return { ...recording, answers: { [question]: recording.answers[question] } };
}

export function OneLayer(): ReactNode {
  return <OneLayerFigure recording={only('passage')} />;
}

export function TwelveHeads(): ReactNode {
  return <TwelveHeadsFigure recording={only('headScores')} />;
}

export function WholeInput(): ReactNode {
  return <WholeInputFigure recording={only('passage')} />;
}

export function OneWord(): ReactNode {
  return <OneWordFigure recording={only('comparison')} />;
}

export function NamedHeads(): ReactNode {
  return <NamedHeadsFigure recording={only('pattern')} />;
}

export function HeadInPlane(): ReactNode {
  return <HeadInPlaneFigure recording={only('plane')} />;
}

export function HeadRank(): ReactNode {
  return <HeadRankFigure recording={only('spectrum')} />;
}

export function ChangeAHead(): ReactNode {
  return <ChangeAHeadFigure recording={only('trial')} />;
}
