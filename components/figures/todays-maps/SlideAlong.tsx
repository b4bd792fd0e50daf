'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Shape } from '@/components/plane/shapes';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Panels, Stack } from '@/components/ui/layout';
import { ROLE_NAMES } from '@/lib/attention/head';
import { turned } from '@/lib/attention/rotary';
import { dot, range } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { slideAlong } from './definitions';
import styles from './figures.module.css';
import { FARTHEST, LAST_PLACE } from './limits';

const SPEED = 30;
const TURNED_ROLES = ['q', 'k'] as const;

function Drawing(): ReactNode {
  const [state, update, bind] = useFigure(slideAlong);
  const { place, distance } = state;
  const places = { q: place + distance, k: place };
  const [q, k] = TURNED_ROLES.map((role) => turned(state[role], SPEED * places[role]));
  const unturned = TURNED_ROLES.map((role): ArrowSpec => ({
    to: state[role],
    tone: role,
    look: 'ghost',
    handle: { name: `${ROLE_NAMES[role]} before its turn`, onMove: (point) => update({ [role]: point }) },
  }));
  return (
    <Panels count={2} centred>
      <Plane
        name="The query and the key, before and after their rotations"
        className={styles.plane}
        home={centredView(3.7)}
        arrows={[{ to: q, tone: 'q', label: 'q' }, { to: k, tone: 'k', label: 'k' }, ...unturned]}
      >
        <Shape points={[[0, 0], q, k]} tone="accent" look="area" />
      </Plane>
      <Stack>
        <Readout
          name="Score"
          label="Score:"
          tone="accent"
          working={`q is rotated by ${SPEED * places.q}° and k ${SPEED * places.k}°.`}
        >
          {formatNumber(dot(q, k))}
        </Readout>
        <div translate="no" aria-hidden className={styles.sentence}>
          {range(LAST_PLACE + FARTHEST + 1).map((at) => (
            <span key={at}>
              {TURNED_ROLES.map(
                (role) =>
                  places[role] === at && (
                    <b key={role} className={`tone-${role}`}>
                      {role}
                    </b>
                  ),
              )}
            </span>
          ))}
        </div>
        <Slider name="Slide both" {...bind('place')} />
        <Slider name="Distance" {...bind('distance')} />
      </Stack>
    </Panels>
  );
}

export const SlideAlong = framed(slideAlong, Drawing, {
  convention: 'row',
  caption: `Each position adds ${SPEED}°. Slide both tokens: the angle between q and k stays the same, and so does the score. Change the distance, and the score changes. The dashed arrows are q and k before the rotation, and you can drag them.`,
});
