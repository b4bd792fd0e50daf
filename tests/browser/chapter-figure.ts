import { expect } from './test';

/** One figure of a chapter: its parts by role and exact name, and an expectation on each of its results. */
export function figureOn(page, id) {
  const figure = page.locator(`#figure-${id}`);
  const part = (role, name) => figure.getByRole(role, { name, exact: true });
  return { figure, part, result: (name) => expect(part('status', name)) };
}
