import type { ReactNode } from 'react';
import { WORD_VIEW, drawnAs, wordArrows } from '@/components/figures/attention/wordArrows';
import { Plane } from '@/components/plane/Plane';
import { pathThrough, usePlane } from '@/components/plane/context';
import type { Matrix, Vector } from '@/lib/linalg/matrix';

interface Props {
  values: Matrix;
  weights: Vector;
  weightedSum: Vector;
}

function Threads({ values, weights, weightedSum }: Props): ReactNode {
  const { toPixels } = usePlane();
  const corners = values.map(toPixels);
  return (
    <>
      {/* The triangles of four points cover all that can be mixed from them, in whatever order they lie. */}
      <g className="tone-v" fill="currentColor" opacity={0.11}>
        {corners.map((_, omitted) => (
          <path key={omitted} d={pathThrough(corners.filter((_, index) => index !== omitted))} />
        ))}
      </g>
      <g className="tone-v" stroke="currentColor" strokeLinecap="round" opacity={0.55}>
        {corners.map((corner, index) => (
          <path
            key={index}
            d={pathThrough([corner, toPixels(weightedSum)])}
            strokeWidth={(0.5 + 8 * weights[index]).toFixed(1)}
          />
        ))}
      </g>
    </>
  );
}

/** The toy head's four values, each pulling on their weighted sum by a thread as thick as its weight. */
export function WeightedSumPlane({
  onChange,
  ...props
}: Props & { onChange: (values: Matrix) => void }): ReactNode {
  return (
    <Plane
      name="Value space"
      home={WORD_VIEW}
      keepClear={[props.values]}
      arrows={[
        { to: props.weightedSum, tone: 'accent', label: 'output', lights: 'mix' },
        ...drawnAs('dot', wordArrows('v', props.values, onChange)),
      ]}
    >
      <Threads {...props} />
    </Plane>
  );
}
