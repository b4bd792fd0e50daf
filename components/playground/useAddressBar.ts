import { useEffect } from 'react';
import { record, startHistory } from '@/lib/scene/history';
import { readLink, writeLink } from '@/lib/scene/link';
import { currentScene, replace, session } from './session';

/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_INTERVAL_MS = 320;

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

    function follow(): void {
      if (pause !== undefined || opening !== undefined || currentScene() === inAddress) return;
      write();
      pause = setTimeout(() => {
        pause = undefined;
        follow();
      }, WRITE_INTERVAL_MS);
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
