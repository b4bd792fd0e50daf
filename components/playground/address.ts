import { record, startHistory } from '@/lib/site/history';
import { readLink, writeKept } from '@/lib/scene/link';
import type { Scene } from '@/lib/scene/scene';
import type { AddressedPart } from '@/lib/site/address';
import { willReopen } from '@/lib/site/kept';
import { currentScene, replace, session } from './session';

const ID = 'playground';

/** A linked or kept scene has other sizes than the exported one, which is therefore hidden until that has been read. */
export const HIDE_WHILE_OPENING = `try{if(${willReopen(ID)})document.documentElement.setAttribute('data-opening-link','')}catch(e){}`;

export const SCENE_IN_ADDRESS: AddressedPart<Scene> = {
  id: ID,
  inputs: { get: currentScene, subscribe: session.subscribe },
  read: readLink,
  write: writeKept,
  show({ state, faults }, isFirst) {
    const trouble =
      faults.length > 0 ? { title: 'Part of this link could not be opened.', causes: faults } : undefined;
    replace(isFirst ? startHistory(state) : record(session.get().history, state), { trouble });
  },
  onArrival: () => document.documentElement.removeAttribute('data-opening-link'),
};
