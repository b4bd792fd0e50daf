'use client';
import dynamic from 'next/dynamic';
import type { ComponentType, ReactNode } from 'react';

/** Loaded one by one, so that an embed fetches only its own figure. */
const FIGURES: Record<string, ComponentType> = {
  'three-maps': dynamic(
    async () => (await import('@/components/figures/opening/OpeningFigure')).OpeningFigure,
  ),
  'two-steps-one-map': dynamic(async () => (await import('@/components/figures/opening/TwoSteps')).TwoSteps),
  'columns-as-landing-places': dynamic(
    async () => (await import('@/components/figures/matrix-as-rule/LandingPlaces')).LandingPlaces,
  ),
  'rows-as-rulers': dynamic(async () => (await import('@/components/figures/matrix-as-rule/Rulers')).Rulers),
  'linearity-test': dynamic(
    async () => (await import('@/components/figures/matrix-as-rule/Linearity')).Linearity,
  ),
  'circle-to-ellipse': dynamic(
    async () => (await import('@/components/figures/matrix-as-rule/Ellipse')).Ellipse,
  ),
  'area-and-flip': dynamic(async () => (await import('@/components/figures/matrix-as-rule/Area')).Area),
  'fixed-directions': dynamic(
    async () => (await import('@/components/figures/matrix-as-rule/FixedLines')).FixedLines,
  ),
  'lost-direction': dynamic(
    async () => (await import('@/components/figures/matrix-as-rule/LostDirection')).LostDirection,
  ),
  'two-routes': dynamic(async () => (await import('@/components/figures/composition/TwoRoutes')).TwoRoutes),
  'order-matters': dynamic(async () => (await import('@/components/figures/composition/Order')).Order),
  'bring-the-cat-home': dynamic(async () => (await import('@/components/figures/composition/Undo')).Undo),
  'bend-between': dynamic(
    async () => (await import('@/components/figures/composition/BendBetween')).BendBetween,
  ),
  'feed-forward-feature': dynamic(
    async () => (await import('@/components/figures/composition/NewFeature')).NewFeature,
  ),
  'side-by-side': dynamic(
    async () => (await import('@/components/figures/composition/SideBySide')).SideBySide,
  ),
  'columns-or-rows': dynamic(
    async () => (await import('@/components/figures/many-tokens/ColumnsOrRows')).ColumnsOrRows,
  ),
  'in-and-out': dynamic(async () => (await import('@/components/figures/many-tokens/InAndOut')).InAndOut),
  'many-rows': dynamic(async () => (await import('@/components/figures/many-tokens/ManyRows')).ManyRows),
  'shape-calculator': dynamic(
    async () => (await import('@/components/figures/many-tokens/ShapeCalculator')).ShapeCalculator,
  ),
  'glue-and-split': dynamic(
    async () => (await import('@/components/figures/many-tokens/GlueAndSplit')).GlueAndSplit,
  ),
  'soft-search': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/SoftSearch')).SoftSearch,
  ),
  'query-asks': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/QueryAsks')).QueryAsks,
  ),
  'key-answers': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/KeyAnswers')).KeyAnswers,
  ),
  'score-table': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/ScoreTable')).ScoreTable,
  ),
  'softmax-shares': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/SoftmaxShares')).SoftmaxShares,
  ),
  'why-scale': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/WhyScale')).WhyScale,
  ),
  'values-carry': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/ValuesCarry')).ValuesCarry,
  ),
  'output-map': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/OutputMap')).OutputMap,
  ),
  'whole-head': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/WholeHead')).WholeHead,
  ),
  'why-three-matrices': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/WhyThree')).WhyThree,
  ),
  'two-products': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/TwoProducts')).TwoProducts,
  ),
  'whose-query': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/WhoseQuery')).WhoseQuery,
  ),
  'raw-query': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/RawQuery')).RawQuery,
  ),
  'unequal-widths': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/UnequalWidths')).UnequalWidths,
  ),
  'two-kinds-of-weight': dynamic(
    async () => (await import('@/components/figures/queries-keys-values/TwoKindsOfWeight')).TwoKindsOfWeight,
  ),
  'full-attention': dynamic(
    async () => (await import('@/components/figures/who-reads-whom/FullAttention')).FullAttention,
  ),
  'causal-mask': dynamic(
    async () => (await import('@/components/figures/who-reads-whom/CausalMask')).CausalMask,
  ),
  'mask-leak': dynamic(async () => (await import('@/components/figures/who-reads-whom/MaskLeak')).MaskLeak),
  'cross-attention': dynamic(
    async () => (await import('@/components/figures/who-reads-whom/CrossAttention')).CrossAttention,
  ),
  'one-layer-three-results': dynamic(
    async () => (await import('@/components/figures/inside-gpt2/withResults')).OneLayer,
  ),
  'one-head-or-twelve': dynamic(
    async () => (await import('@/components/figures/inside-gpt2/withResults')).TwelveHeads,
  ),
  'every-head-reads-everything': dynamic(
    async () => (await import('@/components/figures/inside-gpt2/withResults')).WholeInput,
  ),
  'one-word-two-sentences': dynamic(
    async () => (await import('@/components/figures/inside-gpt2/withResults')).OneWord,
  ),
  'named-heads': dynamic(
    async () => (await import('@/components/figures/inside-gpt2/withResults')).NamedHeads,
  ),
  'head-in-the-plane': dynamic(
    async () => (await import('@/components/figures/inside-gpt2/withResults')).HeadInPlane,
  ),
  'rank-of-a-head': dynamic(
    async () => (await import('@/components/figures/inside-gpt2/withResults')).HeadRank,
  ),
  'change-a-real-head': dynamic(
    async () => (await import('@/components/figures/inside-gpt2/withResults')).ChangeAHead,
  ),
  'split-and-split-again': dynamic(
    async () => (await import('@/components/figures/inside-gpt2/Shapes')).Shapes,
  ),
  'one-whole-block': dynamic(
    async () => (await import('@/components/figures/inside-gpt2/WholeBlock')).WholeBlock,
  ),
  training: dynamic(async () => (await import('@/components/figures/learned-maps/Training')).Training),
  'entries-and-action': dynamic(
    async () => (await import('@/components/figures/learned-maps/EntriesAndAction')).EntriesAndAction,
  ),
  'other-coordinates': dynamic(
    async () => (await import('@/components/figures/learned-maps/OtherCoordinates')).OtherCoordinates,
  ),
  'one-matrix-alone': dynamic(
    async () => (await import('@/components/figures/learned-maps/OneMatrixAlone')).OneMatrixAlone,
  ),
  playground: dynamic(async () => (await import('@/components/playground/Playground')).Playground),
};

export function EmbeddedFigure({ id }: { id: string }): ReactNode {
  const Figure = FIGURES[id];
  if (!Figure) throw new Error(`The figure “${id}” needs a line in content/embeds/EmbeddedFigure.tsx.`);
  return <Figure />;
}
