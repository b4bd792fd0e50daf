import { withRecording } from '@/components/figures/parts/withRecording';
import recording from '@/lib/model/recorded/files/inside-gpt2.json';
import { partOf } from '@/lib/model/recorded/recording';
import { HeadInPlaneFigure, HeadRankFigure, OneWordFigure } from './geometry';
import { ChangeAHeadFigure, NamedHeadsFigure, TwelveHeadsFigure } from './heads';
import { OneLayerFigure, WholeInputFigure } from './layer';

export const OneLayer = withRecording(OneLayerFigure, partOf(recording, 'passage'));
export const TwelveHeads = withRecording(TwelveHeadsFigure, partOf(recording, 'headScores'));
export const WholeInput = withRecording(WholeInputFigure, partOf(recording, 'passage'));
export const OneWord = withRecording(OneWordFigure, partOf(recording, 'comparison'));
export const NamedHeads = withRecording(NamedHeadsFigure, partOf(recording, 'pattern'));
export const HeadInPlane = withRecording(HeadInPlaneFigure, partOf(recording, 'plane'));
export const HeadRank = withRecording(HeadRankFigure, partOf(recording, 'spectrum'));
export const ChangeAHead = withRecording(ChangeAHeadFigure, partOf(recording, 'trial'));
