// Which row of a gradebook is which student's. Whatever is in doubt is left for the teacher to pair.
import { group, max } from 'd3-array';
import type { Student } from '../classResults';
import { idKey, nameKey } from '../names';
import type { GradebookRow } from './gradebook';

type Evidence = 'you' | 'id or email' | 'file name' | 'name';

/** The teacher's own choices: from a hand-in's position among the arrivals to a row's key, or to '' for no row. */
export type Pairs = Readonly<Partial<Record<number, string>>>;

export interface Match {
  student: Student;
  row?: GradebookRow;
  by?: Evidence;
  /** Why there is no row. */
  why?: string;
  /** The rows that it might be. */
  candidates: readonly GradebookRow[];
}

type Claim = Match & { strength: number };
type Finder = (key: string) => GradebookRow[];

function finder(
  rows: readonly GradebookRow[],
  keysOf: (row: GradebookRow) => readonly (string | undefined)[],
  tidy: (key: string) => string,
): Finder {
  const entries = rows.flatMap((row) => keysOf(row).flatMap((key) => (key ? { key: tidy(key), row } : [])));
  const index = group(entries, ({ key }) => key);
  return (key) => [...new Set(index.get(tidy(key))?.map(({ row }) => row))];
}

/** How many parts between underscores all of Blackboard's labels begin with. The title is no longer than that. */
function sharedParts(students: readonly Student[]): number {
  const labels = students.flatMap(({ account }) =>
    account?.platform === 'Blackboard' ? [account.label.split('_')] : [],
  );
  const differing = labels[0]?.findIndex((part, at) => labels.some((label) => label[at] !== part)) ?? -1;
  // Labels that differ from the start are of several downloads.
  return differing > 0 ? differing : Infinity;
}

/** Gives the rows that a student's file name points to, or nothing if the gradebook has no column to compare it with. */
function fileFinder(
  students: readonly Student[],
  rows: readonly GradebookRow[],
  byName: Finder,
): (student: Student) => GradebookRow[] | undefined {
  const [byUserId, byUsername, byParticipant] = (['userId', 'username', 'participant'] as const).map(
    (column) => (rows.some((row) => row[column]) ? finder(rows, (row) => [row[column]], idKey) : undefined),
  );
  const longestTitle = sharedParts(students);
  return ({ account }) => {
    if (!account) return undefined;
    const { platform, label, name = '' } = account;
    if (platform === 'Canvas') return byUserId?.(label);
    if (platform === 'Moodle') {
      const named = byName(name);
      return byParticipant?.(label) ?? (named.length > 0 ? named : undefined);
    }
    const parts = label.split('_');
    return (
      byUsername &&
      parts.flatMap((_, at) => (at > 0 && at <= longestTitle ? byUsername(parts.slice(at).join('_')) : []))
    );
  };
}

/** The row has a student number as long as the one that was typed, so the typed one is not just another kind of id. */
function hasOtherNumber({ ids }: GradebookRow, typed: string): boolean {
  const shape = (id: string): string => idKey(id).replace(/\d/g, '0');
  return !typed.includes('@') && ids.some((id) => shape(id) === shape(typed));
}

function claimOf(
  student: Student,
  byId: GradebookRow[],
  byFile: GradebookRow[] | undefined,
  byName: GradebookRow[],
): Claim {
  const candidates = [...new Set([...byId, ...(byFile ?? []), ...byName])];
  const none = (why: string): Claim => ({ student, why, candidates, strength: 0 });
  if (byFile?.length === 0 && byId.length === 0)
    return none('The id in the file’s name is not in the gradebook.');
  if (candidates.length === 0)
    return none(student.id ? 'No row has this id or this name.' : 'No row has this name.');

  const agrees = (row: GradebookRow, rows: GradebookRow[] = []): boolean =>
    rows.length === 0 || rows.includes(row);
  // A platform knows who sent a file, so a typed name cannot overrule it. A typed id may be a mistake for a classmate's.
  const isSenderKnown = byFile?.length === 1;
  const fitting = candidates.filter(
    (row) => agrees(row, byId) && agrees(row, byFile) && (isSenderKnown || agrees(row, byName)),
  );
  if (fitting.length === 0) return none('Its id, its file’s name and its name do not point to the same row.');
  if (fitting.length > 1) return none(`${fitting.length} rows fit it equally well.`);

  const [row] = fitting;
  const [hasId, hasFile, hasName] = [byId, byFile ?? [], byName].map((rows) => rows.includes(row));
  if (!hasId && !hasFile && student.id && hasOtherNumber(row, student.id))
    return none('The row with this name has another id.');
  const by = hasId ? 'id or email' : hasFile ? 'file name' : 'name';
  return { student, row, by, candidates, strength: 4 * +hasFile + 2 * +hasId + +hasName };
}

/** One match for each student, in their order. No row is given twice. */
export function matchStudents(
  students: readonly Student[],
  rows: readonly GradebookRow[],
  pairs: Pairs = {},
): Match[] {
  const byId = finder(rows, ({ ids }) => ids, idKey);
  const byName = finder(rows, ({ name }) => [name], nameKey);
  const byFile = fileFinder(students, rows, byName);
  const byKey = new Map(rows.map((row) => [row.key, row]));

  const claims = students.map((student): Claim => {
    const claim = claimOf(student, byId(student.id ?? ''), byFile(student), byName(student.name));
    const { candidates } = claim;
    const chosen = student.arrivals.map((index) => pairs[index]).find((key) => key !== undefined);
    if (chosen === '' && claim.row)
      return { student, why: 'You left it without a row.', candidates, strength: 0 };
    const row = byKey.get(chosen ?? '');
    return row ? { student, row, by: 'you', candidates, strength: Infinity } : claim;
  });

  const strongest = new Map(
    [...group(claims, ({ row }) => row)].map(([row, rivals]) => {
      const most = max(rivals, ({ strength }) => strength);
      return [row, rivals.filter(({ strength }) => strength === most)];
    }),
  );
  return claims.map((claim) => {
    const [winner, tied] = strongest.get(claim.row) ?? [];
    if (!claim.row || (winner === claim && !tied)) return claim;
    return {
      student: claim.student,
      why: 'Another hand-in fits the same row.',
      candidates: claim.candidates,
    };
  });
}
