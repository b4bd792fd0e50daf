// Which hand-ins are one student's. A hand-in replaces another only on evidence, and in doubt both are shown.
import isEqual from 'react-fast-compare';
import { isBlank } from '@/lib/progress/entry';
import { studentKey } from './assignment';
import type { HandIn } from './handIn';
import { idKey, likeness, nameKey } from './names';
import { type Account, accountKey } from './platforms';

export interface Sent {
  source: string;
  handIn: HandIn;
  account?: Account;
  /** It has a wrong or a written answer. Two students can easily have the same right answers. */
  isDistinctive: boolean;
}

/** Unknown if either is missing. */
function agree(a: string | undefined, b: string | undefined): boolean | undefined {
  return a && b ? a === b : undefined;
}

const idOf = ({ handIn: { id } }: Sent): string | undefined => id && idKey(id);
const folderOf = ({ source }: Sent): string => source.slice(0, source.lastIndexOf('/') + 1);
const timeOf = ({ handIn }: Sent): number => Date.parse(handIn.made);

function areTwoPeople(a: Sent, b: Sent): boolean {
  const accounts = agree(accountKey(a.account), accountKey(b.account));
  return accounts === false || (!accounts && agree(idOf(a), idOf(b)) === false);
}

/** The later hand-in keeps every answer of the earlier, and those are not answers that anyone might give. */
function continues(a: Sent, b: Sent): boolean {
  const [earlier, later] = timeOf(a) <= timeOf(b) ? [a, b] : [b, a];
  return (
    earlier.isDistinctive &&
    Object.entries(earlier.handIn.answers).every(
      ([question, answer = {}]) => isBlank(answer) || isEqual(answer, later.handIn.answers[question]),
    )
  );
}

function areOnePerson(a: Sent, b: Sent): boolean {
  if (isEqual(a.handIn, b.handIn)) return true;
  const [ids, work] = [agree(idOf(a), idOf(b)), agree(a.handIn.work, b.handIn.work)];
  const isLinked = work || agree(accountKey(a.account), accountKey(b.account));
  const alike = likeness(a.handIn.name, b.handIn.name);
  // An id alone is not enough, because a mistyped one may be a classmate's.
  if (ids) return isLinked || alike > 0;
  if (isLinked) return alike === 1;
  return (
    work === undefined &&
    studentKey(a.handIn.name) === studentKey(b.handIn.name) &&
    folderOf(a) === folderOf(b) &&
    continues(a, b)
  );
}

/** What two hand-ins may have in common, each under the words that tell a teacher of it. */
export function traitsOf(sent: Sent, name = sent.handIn.name): [trait: string, key: string][] {
  const traits = {
    name: nameKey(name),
    'student id': idOf(sent),
    'account on the platform': accountKey(sent.account),
    'saved work': sent.handIn.work,
  };
  return Object.entries(traits).flatMap(([trait, value]) => (value ? [[trait, `${trait} ${value}`]] : []));
}

/** Each student's hand-ins, with the one that was made last at the front. */
export function byStudent<Each extends Sent>(all: readonly Each[]): Each[][] {
  const students: Each[][] = [];
  const byTrait = new Map<string, Set<Each[]>>();
  // Those that are best identified go first, so that a hand-in which could be either of two students' finds both.
  const certainty = ({ account, handIn }: Sent): number => (account ? 2 : 0) + (handIn.id ? 1 : 0);
  for (const sent of all.toSorted((a, b) => certainty(b) - certainty(a))) {
    const keys = traitsOf(sent).map(([, key]) => key);
    const candidates = [...new Set(keys.flatMap((key) => [...(byTrait.get(key) ?? [])]))].filter(
      (own) =>
        !own.some((other) => areTwoPeople(sent, other)) && own.some((other) => areOnePerson(sent, other)),
    );
    const own = candidates.length === 1 ? candidates[0] : [];
    if (own.push(sent) === 1) students.push(own);
    for (const key of keys) byTrait.set(key, (byTrait.get(key) ?? new Set<Each[]>()).add(own));
  }
  return students.map((own) => own.sort((a, b) => timeOf(b) - timeOf(a)));
}
