// Who sent a file, as a course platform writes that into the names of the files and folders in its download.

export interface Account {
  platform: 'Canvas' | 'Moodle' | 'Blackboard';
  /**
   * The same for all of one student's files. For Canvas it is the user id. For Moodle it is a number that belongs to one
   * assignment, and not a user id. For Blackboard it is `TITLE_username`, and both parts may hold underscores.
   */
  label: string;
  /** The student's name on the platform, which only Moodle writes in full. */
  name?: string;
}

const MOODLE = /^(.*)_(\d+)_assignsubmission_/;
const BLACKBOARD = /^(.+?_.+?)_attempt_\d{4}-\d\d-\d\d/;
/** A file that is named after a date, such as `homework_2026_03_02.json`, is not one of these. */
const CANVAS = /^[^_]*_(?:LATE_|late_)?(?!20\d\d_\d\d?_\d\d?\D)(\d+)_(?:\d+_.*\.\w|(?:text|link)\.html)/;

function accountIn(name: string): Account | undefined {
  const moodle = MOODLE.exec(name);
  if (moodle) return { platform: 'Moodle', label: moodle[2], name: moodle[1] };
  const blackboard = BLACKBOARD.exec(name);
  if (blackboard) return { platform: 'Blackboard', label: blackboard[1] };
  const canvas = CANVAS.exec(name);
  return canvas ? { platform: 'Canvas', label: canvas[1] } : undefined;
}

/** The outermost name counts, because a student chose the names inside it. */
export function accountOf(source: string): Account | undefined {
  return source.split('/').map(accountIn).find(Boolean);
}

export function accountKey(account: Account | undefined): string | undefined {
  return account && `${account.platform} ${account.label}`;
}
