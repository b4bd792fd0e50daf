import { type ReactNode, memo } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import {
  canTransposeTokens,
  fitted,
  fittedChain,
  withNumbersKept,
  withTokensTransposed,
} from '@/lib/scene/edits';
import { misfitsOf } from '@/lib/scene/misfits';
import type { Scene } from '@/lib/scene/scene';
import styles from './playground.module.css';
import { type Trouble, edit, tell, useSession } from './session';

function Causes({ title, causes }: Trouble): ReactNode {
  return (
    <>
      <strong>{title}</strong>{' '}
      {causes.length === 1 ? (
        causes[0]
      ) : (
        <ul className={styles.causes}>
          {causes.map((cause, index) => (
            <li key={index}>{cause}</li>
          ))}
        </ul>
      )}
    </>
  );
}

/** What came of the last paste, file, example or link. A refusal stays in view wherever the paste was made. */
export const Messages = memo(function Messages(): ReactNode {
  const note = useSession((session) => session.note);
  const isNoteStale = useSession((session) => session.isNoteStale);
  const trouble = useSession((session) => session.trouble);
  return (
    <>
      {trouble && (
        <div className={styles.trouble}>
          <Notice error actions={<Button onClick={() => tell(undefined)}>Dismiss</Button>}>
            <Causes {...trouble} />
          </Notice>
        </div>
      )}
      <p role="status" className={styles.note} style={{ visibility: isNoteStale ? 'hidden' : undefined }}>
        {note}
      </p>
    </>
  );
});

/** Sizes that do not fit together, and the ways out. */
export function Misfits({ scene }: { scene: Scene }): ReactNode {
  const causes = misfitsOf(scene);
  if (causes.length === 0) return null;
  const conv = scene.conv === 'col' ? 'row' : 'col';
  const reread = (current: Scene): Scene => withNumbersKept(current, conv);
  // A source that has its tokens in columns writes W X.
  const upright = [
    (current: Scene): Scene => withNumbersKept(withTokensTransposed(current), 'col'),
    withTokensTransposed,
  ].find(
    (change) =>
      scene.view === 'head' && !scene.q && canTransposeTokens(scene) && misfitsOf(change(scene)).length === 0,
  );
  const actions = (
    <>
      {upright && (
        <Button look="primary" onClick={() => edit(upright)}>
          Transpose X: its tokens are columns{upright(scene).conv === 'col' && ', as in W X'}
        </Button>
      )}
      {misfitsOf(reread(scene)).length === 0 && (
        <Button look="primary" onClick={() => edit(reread)}>
          Read them as {conv === 'row' ? 'x W' : 'W x'}, which fits
        </Button>
      )}
      <Button onClick={() => edit(scene.view === 'head' ? fitted : fittedChain)}>Crop or pad to fit</Button>
    </>
  );
  return (
    <Notice error actions={actions}>
      <Causes title="These sizes do not fit together yet." causes={causes} />
    </Notice>
  );
}
