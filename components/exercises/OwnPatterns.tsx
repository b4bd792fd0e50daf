import { type ReactNode, useState } from 'react';
import { Heatmap } from '@/components/matrix/Heatmap';
import { Output } from '@/components/ui/Output';
import { Slider } from '@/components/ui/Slider';
import { Panels } from '@/components/ui/layout';
import type { RealRun } from '@/lib/exercises/ladder/realRun';
import { gridOf } from '@/lib/linalg/grid';
import { formatNumber } from '@/lib/numbers/format';

const TOLERANCE = 1e-3;

export function OwnPatterns({
  run: { labels, yours, model, largestDifference, isRounded },
  ownSteps,
}: {
  run: RealRun;
  ownSteps: number;
}): ReactNode {
  const [head, setHead] = useState(1);
  const whose = ownSteps > 0 ? 'Your code' : 'The given code';
  const agrees = largestDifference <= TOLERANCE;
  return (
    <>
      <Output name="Comparison with GPT-2" className={agrees ? 'tone-right' : 'tone-wrong'}>
        {`${whose} ${agrees ? 'matches' : 'differs from'} GPT-2. Over all ${model.length} heads, the largest difference in an attention weight is ${Number.isNaN(largestDifference) ? 'NaN' : formatNumber(largestDifference, 6)}.`}
      </Output>
      <Slider name="Head" value={head} min={0} max={model.length - 1} step={1} onChange={setHead} />
      <Panels count={2}>
        {(
          [
            [whose, yours],
            ['GPT-2, layer 0', model],
          ] as const
        ).map(([title, weights]) => (
          <Heatmap
            key={title}
            name={title}
            title={title}
            grid={gridOf(weights[head])}
            tone="accent"
            extent={1}
            unsigned
            rowLabels={labels}
            columnLabels={labels}
          />
        ))}
      </Panels>
      {isRounded && (
        <p className="tone-muted">In both runs, the embeddings of some tokens are rounded to 8 bits.</p>
      )}
    </>
  );
}
