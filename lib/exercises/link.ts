// How a link carries an exercise's draft: `#v=1&exercise=find-the-key&answer.r1c1=4`.
import type { FragmentEntries } from '@/lib/site/fragment';
import type { Answer } from './verdict';

const PREFIX = 'answer.';
/** Code never travels in a link, in or out: nobody is to be talked into running a stranger's. */
const PRIVATE_KEY = `${PREFIX}code`;

export function draftEntries(draft: Answer): FragmentEntries {
  return Object.entries(draft)
    .map(([field, text]) => [PREFIX + field, text] as const)
    .filter(([key]) => key !== PRIVATE_KEY);
}

/** The draft in a link, or `undefined` if it carries none. */
export function draftFromLink(link: URLSearchParams): Answer | undefined {
  const fields = [...link].filter(([key]) => key.startsWith(PREFIX) && key !== PRIVATE_KEY);
  if (fields.length === 0) return undefined;
  return Object.fromEntries(fields.map(([key, text]) => [key.slice(PREFIX.length), text]));
}
