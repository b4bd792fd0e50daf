import type { ReactNode } from 'react';
import { Plane } from '@/components/plane/Plane';
import { pathThrough, usePlane } from '@/components/plane/context';
import type { Matrix, Vector } from '@/lib/linalg/matrix';
import { WORD_VIEW, drawnAs, wordArrows } from '@/components/figures/attention/wordArrows';

interface Props {
  values: Matrix;
  weights: Vector;
  mix: Vector;
}

function Threads({ values, weights, mix }: Props): ReactNode {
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
            d={pathThrough([corner, toPixels(mix)])}
            strokeWidth={(0.5 + 8 * weights[index]).toFixed(1)}
          />
        ))}
      </g>
    </>
  );
}

/** The toy head's four values, each pulling on their mix by a thread as thick as its weight. */
export function MixPlane({ onChange, ...props }: Props & { onChange: (values: Matrix) => void }): ReactNode {
  return (
    <Plane
      name="Value space"
      home={WORD_VIEW}
      keepClear={[props.values]}
      arrows={[
        { to: props.mix, tone: 'accent', label: 'mix', lights: 'mix' },
        ...drawnAs('dot', wordArrows('v', props.values, onChange)),
      ]}
    >
      <Threads {...props} />
    </Plane>
  );
}
