import type { ReactNode } from 'react';
import { Panel } from '@/components/figures/parts/Panel';
import { Letter } from '@/components/ui/Letter';
import { Panels } from '@/components/ui/layout';
import type { Tone } from '@/components/ui/tone';
import { range } from '@/lib/linalg/matrix';
import type { AttentionConfig } from '@/lib/model/config';
import styles from './design.module.css';
import { counted } from '@/lib/site/words';

/** The four matrices as stored, on one scale, with a line between heads. */
export function MatricesToScale({ config }: { config: AttentionConfig }): ReactNode {
  const { width, heads, keyHeads, headWidth, isFused } = config;
  const side = Math.max(width, heads * headWidth);
  const maps: [letter: string, tone: Tone, heads: number][] = [
    ['Q', 'q', heads],
    ['K', 'k', keyHeads],
    ['V', 'v', keyHeads],
    ['O', 'accent', heads],
  ];
  return (
    <Panels count={4} phone={4}>
      {maps.map(([letter, tone, count]) => {
        const hasHeadsInRows = (letter === 'O') === isFused;
        const [rows, columns] = hasHeadsInRows ? [count * headWidth, width] : [width, count * headWidth];
        const cuts = range(count).map((head) =>
          hasHeadsInRows ? `M0 ${head * headWidth}H${columns}` : `M${head * headWidth} 0V${rows}`,
        );
        return (
          <Panel
            key={letter}
            title={
              <>
                <Letter tone={tone} sub={letter}>
                  W
                </Letter>
                <br />
                {rows}&#8239;×&#8239;{columns}
              </>
            }
          >
            <svg
              role="img"
              aria-label={`W ${letter}: ${rows} rows and ${columns} columns, in ${counted(count, 'head')}`}
              className={`${styles.matrix} tone-${tone}`}
              viewBox={`${(columns - side) / 2} 0 ${side} ${side}`}
            >
              <rect width={columns} height={rows} />
              <path d={cuts.join('')} />
            </svg>
          </Panel>
        );
      })}
    </Panels>
  );
}

export function HeadGroups({ config: { heads, keyHeads } }: { config: AttentionConfig }): ReactNode {
  const size = heads / keyHeads;
  const sharing =
    size === 1
      ? 'each has its own keys and values'
      : `each run of ${size} shares one of ${counted(keyHeads, 'key head')}`;
  return (
    <Panel title={`${counted(heads, 'query head')}: ${sharing}`}>
      <div aria-hidden className={styles.groups}>
        {range(keyHeads).map((group) => (
          <div key={group}>
            <div className="tone-q">
              {range(size).map((member) => (
                <span key={member}>{group * size + member}</span>
              ))}
            </div>
            <b>
              <i className="tone-k">k</i> <i className="tone-v">v</i>
            </b>
          </div>
        ))}
      </div>
    </Panel>
  );
}
