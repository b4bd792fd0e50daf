import { polygonArea, polygonCentroid, polygonContains } from 'd3-polygon';
import { type ReactNode, use } from 'react';
import { pointList, usePlane } from '@/components/plane/context';
import { LeastType } from '@/components/ui/leastType';
import { memoByValue } from '@/components/ui/memoByValue';
import { ENDINGS, type Ending } from '@/lib/attention/planeModel';
import type { Matrix, Vector } from '@/lib/linalg/matrix';
import { winningRegions } from '@/lib/plane/regions';
import styles from './planeModel.module.css';

type Outline = [number, number][];

/** In square pixels. A smaller region has no room for its word. */
const LEAST_AREA = 500;

/** Out by the frame, where no arrow is likely to end, or failing that in the region's middle. */
function placeFor(outline: Outline, size: number, width: number): Vector {
  const [x, y] = polygonCentroid(outline).map((pixel) => pixel - size / 2);
  const reach = Math.min(
    (size / 2 - width / 2 - (x < 0 ? 20 : 6)) / Math.abs(x),
    (size / 2 - (y < 0 ? 16 : 26)) / Math.abs(y),
  );
  const outer: [number, number] = [size / 2 + x * reach, size / 2 + y * reach];
  return polygonContains(outline, outer) ? outer : polygonCentroid(outline);
}

interface Props {
  /** A point's scores are these rows times the point. */
  rows: Matrix;
  chosen?: Ending;
}

/** The plane, cut into the region where each ending has the highest score. */
export const Regions = memoByValue(function Regions({ rows, chosen }: Props): ReactNode {
  const { view, size, toPixels } = usePlane();
  const fontSize = Math.max(use(LeastType), size < 220 ? 13 : 18);
  const outlines = winningRegions(rows, view).map((corners) => corners.map(toPixels) as Outline);
  return (
    <>
      {outlines.map((outline, at) => (
        <polygon
          key={at}
          className={`${styles.region} ${styles[ENDINGS[at]]}`}
          data-chosen={ENDINGS[at] === chosen}
          points={pointList(outline)}
        />
      ))}
      {outlines.map((outline, at) => {
        if (outline.length < 3 || Math.abs(polygonArea(outline)) < LEAST_AREA) return null;
        const [x, y] = placeFor(outline, size, 0.55 * fontSize * (ENDINGS[at].length + 1));
        return (
          <text
            key={at}
            className={styles.regionName}
            data-chosen={ENDINGS[at] === chosen}
            x={Math.round(x)}
            y={Math.round(y + 0.3 * fontSize)}
            fontSize={fontSize}
          >
            {ENDINGS[at]}
          </text>
        );
      })}
    </>
  );
});
