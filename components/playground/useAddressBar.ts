import { useEffect } from 'react';
import { record, startHistory } from '@/lib/scene/history';
import { readLink, writeLink } from '@/lib/scene/link';
import { currentScene, replace, session } from './session';

/** A run of changes is written when it pauses. Writing is slow, and Safari allows only 100 writes in 30 seconds. */
const PAUSE_MS = 320;

/** Keeps the scene and the fragment in step, both ways. The address is replaced, so Back still leaves the page. */
export function useAddressBar(): void {
  useEffect(() => {
    let inAddress = currentScene();
    let pause: ReturnType<typeof setTimeout> | undefined;
    let opening: string | undefined;

    function write(): void {
      inAddress = currentScene();
      history.replaceState(history.state, '', writeLink(inAddress));
    }

    function rest(): void {
      clearTimeout(pause);
      pause = setTimeout(() => {
        pause = undefined;
        follow();
      }, PAUSE_MS);
    }

    function follow(): void {
      if (opening !== undefined || currentScene() === inAddress) return;
      if (pause === undefined) write();
      rest();
    }

    async function open(isFirst: boolean): Promise<void> {
      const { hash } = location;
      // The skip link, say, which only moves within the page.
      if (document.getElementById(hash.slice(1))) return isFirst ? undefined : write();
      if (isFirst && hash === '') return;
      opening = hash;
      const { scene, problems } = await readLink(hash);
      if (opening !== hash) return;
      // A damaged link stays in the address bar as it came, so that it can be mended there.
      [opening, inAddress] = [undefined, scene];
      const trouble =
        problems.length > 0
          ? { title: 'Part of this link could not be opened.', causes: problems }
          : undefined;
      replace(isFirst ? startHistory(scene) : record(session.get().history, scene), { trouble });
    }

    const reopen = (): void => void open(false);
    void open(true).finally(() => document.documentElement.removeAttribute('data-opening-link'));
    addEventListener('hashchange', reopen);
    const unsubscribe = session.subscribe(follow);
    return () => {
      removeEventListener('hashchange', reopen);
      unsubscribe();
      clearTimeout(pause);
    };
  }, []);
}
