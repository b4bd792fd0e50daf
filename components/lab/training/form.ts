// What the reader has entered for training. It lasts as long as the tab, and is in no link: only the update is.
import { ROLES, type Role } from '@/lib/attention/head';
import { OTHER_SENTENCES } from '@/lib/model/recorded/subjects';
import { writeFragment } from '@/lib/site/fragment';
import { keep, recall } from '@/lib/site/kept';
import { LinkReader } from '@/lib/site/linkReader';
import { createStore } from '@/lib/site/store';

export interface TrainingForm {
  word: string;
  role: Role;
  reach: 'layer' | 'head';
  /** The sentences on which the update's side effects are shown. */
  others: readonly string[];
}

const ID = 'training';

function recalled(): TrainingForm {
  const kept = new LinkReader(recall(ID)?.fragment);
  return {
    word: kept.keys.get('word') ?? '',
    role: kept.choice('role', ROLES, 'v'),
    reach: kept.choice('reach', ['layer', 'head']),
    others: kept.keys.has('other') ? kept.keys.getAll('other') : OTHER_SENTENCES,
  };
}

export const form = createStore(recalled());

export function enter(change: Partial<TrainingForm>): void {
  form.set({ ...form.get(), ...change });
  const { others, ...rest } = form.get();
  const entries = [...Object.entries(rest), ...others.map((text) => ['other', text] as const)];
  keep(ID, { line: 0, fragment: writeFragment(entries) });
}
