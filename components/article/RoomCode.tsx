import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { isLoopback, pagePath } from '@/lib/site/paths';
import styles from './RoomCode.module.css';

/** The white margin that a scanner needs, in squares. */
const QUIET_ZONE = 4;

/** A QR code for an anchor of this page, as large as the screen allows. It is black on white in either theme. */
export default function RoomCode({ anchor, onClose }: { anchor: string; onClose: () => void }): ReactNode {
  const address = `${location.origin}${pagePath()}#${anchor}`;
  const { size, data } = encode(address, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <Dialog title="Open this step on your phone" onClose={onClose}>
      <div className={styles.invitation}>
        {isLoopback(location.hostname) && (
          <Notice>
            Phones cannot reach this address: {location.hostname} means “this computer”. Open the lesson at a
            public address, or at this computer’s address on the room’s network, and show the code again.
          </Notice>
        )}
        <svg role="img" aria-label="QR code of the address below" viewBox={`0 0 ${size} ${size}`}>
          <rect width={size} height={size} fill="#fff" />
          <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
        </svg>
        <p>{address}</p>
      </div>
    </Dialog>
  );
}
