// Where an assignment's work is filed in the student's progress. It is apart from their work on the same exercise elsewhere.
import { type Assignment, hashOf, studentKey } from './assignment';
import { writeAssignment } from './link';

/** The id of the entry that holds the student's name. */
export function homeworkId(assignment: Assignment): string {
  return `homework-${hashOf(writeAssignment(assignment)).toString(36)}`;
}

/** How the id of each question's entry begins. Answers to one name's numbers are kept under that name. */
export function workPrefix(assignment: Assignment, name: string): string {
  return `${homeworkId(assignment)}-${assignment.varies ? hashOf(studentKey(name)).toString(36) : 'all'}-`;
}
