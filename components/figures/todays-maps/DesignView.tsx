import type { ReactNode } from 'react';
import { Panel } from '@/components/figures/parts/Panel';
import { Letter } from '@/components/ui/Letter';
import { Panels } from '@/components/ui/layout';
import type { Tone } from '@/components/ui/tone';
import { range } from '@/lib/linalg/matrix';
import type { PublishedAttention } from '@/lib/config/sizes';
import styles from './design.module.css';
import { counted } from '@/lib/site/words';

interface DrawnMap {
  letter: string;
  sub?: string;
  tone: Tone;
  /** The size of the side that is cut into heads, and of the other. */
  sides: [number, number];
  count: number;
}

function mapsOf({ width, heads, keyHeads, headWidth, latent }: PublishedAttention): DrawnMap[] {
  const map = (sub: string, tone: Tone, count: number, each = headWidth): DrawnMap => ({
    letter: 'W',
    sides: [count * each, width],
    ...{ sub, tone, count },
  });
  if (!latent)
    return [
      map('Q', 'q', heads),
      map('K', 'k', keyHeads),
      map('V', 'v', keyHeads),
      map('O', 'accent', heads),
    ];
  const { rank, rotatedWidth, valueWidth } = latent;
  return [
    map('Q', 'q', heads),
    { letter: 'D', tone: 'k', sides: [rank + rotatedWidth, width], count: 1 },
    { letter: 'U', tone: 'v', sides: [heads * (headWidth - rotatedWidth + valueWidth), rank], count: heads },
    map('O', 'accent', heads, valueWidth),
  ];
}

/** The four matrices as stored, on one scale, with a line between heads. */
export function MatricesToScale({ config }: { config: PublishedAttention }): ReactNode {
  const maps = mapsOf(config);
  const side = Math.max(...maps.flatMap(({ sides }) => sides));
  return (
    <Panels count={4} phone={4}>
      {maps.map(({ letter, sub, tone, sides, count }) => {
        const hasHeadsInRows = (sub === 'O') === config.isFused;
        const [rows, columns] = hasHeadsInRows ? sides : sides.toReversed();
        const cuts = range(count)
          .map((head) => (head * sides[0]) / count)
          .map((at) => (hasHeadsInRows ? `M0 ${at}H${columns}` : `M${at} 0V${rows}`));
        return (
          <Panel
            key={tone}
            title={
              <>
                <Letter tone={tone} sub={sub}>
                  {letter}
                </Letter>
                <br />
                {rows}&#8239;×&#8239;{columns}
              </>
            }
          >
            <svg
              role="img"
              aria-label={`${letter} ${sub ?? ''}: ${rows} rows and ${columns} columns, in ${counted(count, 'head')}`}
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

export function HeadGroups({
  config: { heads, keyHeads, latent },
}: {
  config: PublishedAttention;
}): ReactNode {
  if (latent)
    return (
      <p className={styles.notes}>
        <Letter>D</Letter> makes one latent vector for a token, and <Letter>U</Letter> makes the keys and
        values of all {heads} heads from it.
        {latent.queryRank && ` The query map is also stored as two factors, of rank ${latent.queryRank}.`}
      </p>
    );
  const size = heads / keyHeads;
  const sharing =
    size === 1
      ? 'each has its own keys and values'
      : `each group of ${size} shares one of ${counted(keyHeads, 'key head')}`;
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
