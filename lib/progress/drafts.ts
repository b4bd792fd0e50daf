// Whatever displaces a draft keeps it within reach: an import, Start again, or a look at another draft.
import { type Answer, answersAgree } from '@/lib/exercises/verdict';
import { type ProgressEntry, higher, isBlank } from './entry';

function filledIn(draft: Answer): Answer {
  return Object.fromEntries(Object.entries(draft).filter(([, text]) => text.trim() !== ''));
}

function isAmong(drafts: readonly Answer[], draft: Answer): boolean {
  return drafts.some((other) => answersAgree(filledIn(other), filledIn(draft)));
}

/** Puts `draft` in the fields, and keeps each of the rest that holds different work. */
function showing(entry: ProgressEntry, draft: Answer, rest: readonly Answer[]): ProgressEntry {
  const others = rest.filter(
    (other, at) => !isBlank(other) && !isAmong([draft, ...rest.slice(0, at)], other),
  );
  const cleared = entry.cleared && !isAmong([draft, ...others], entry.cleared) ? entry.cleared : undefined;
  return { ...entry, draft, others: others.length > 0 ? others : undefined, cleared };
}

/** Two histories of one exercise as one: the later work in the fields, the earlier beside it, and the better standing. */
export function mergeEntries(own: ProgressEntry, incoming: ProgressEntry): ProgressEntry {
  const isIncomingFirst =
    isBlank(own.draft) === isBlank(incoming.draft) ? incoming.updated > own.updated : isBlank(own.draft);
  const [first, second] = isIncomingFirst ? [incoming, own] : [own, incoming];
  const merged = {
    ...own,
    answer: isBlank(first.answer) ? second.answer : first.answer,
    standing: higher(own.standing, incoming.standing),
    help: Math.max(own.help, incoming.help),
    updated: Math.max(own.updated, incoming.updated),
  };
  return showing(merged, first.draft, [second.draft, ...(first.others ?? []), ...(second.others ?? [])]);
}

/** What an earlier press cleared is kept as another draft. */
export function startAgain(entry: ProgressEntry): ProgressEntry {
  const { draft, cleared = {}, others = [] } = entry;
  if (isBlank(draft)) return { ...entry, draft: {} };
  return showing({ ...entry, cleared: draft }, {}, isAmong([draft], cleared) ? others : [cleared, ...others]);
}

/** Whatever was typed since is kept as another draft. */
export function undoClearing(entry: ProgressEntry): ProgressEntry {
  return entry.cleared ? showing(entry, entry.cleared, [entry.draft, ...(entry.others ?? [])]) : entry;
}

export function showOtherDraft(entry: ProgressEntry): ProgressEntry {
  const [next, ...rest] = entry.others ?? [];
  return next ? showing(entry, next, [...rest, entry.draft]) : entry;
}

/** Clears the draft that is showing, and shows the next. */
export function discardDraft(entry: ProgressEntry): ProgressEntry {
  return showOtherDraft(startAgain({ ...entry, cleared: undefined }));
}
