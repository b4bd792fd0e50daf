/** One figure of a chapter, and its parts by their accessible names. */
export function figureOn(page, id) {
  const root = page.locator(`#figure-${id}`);
  const byRole = (role) => (name) => root.getByRole(role, { name, exact: true });
  return {
    root,
    part: (role, name) => byRole(role)(name),
    result: byRole('status'),
    slider: byRole('slider'),
    option: byRole('radio'),
    toggle: byRole('switch'),
    button: byRole('button'),
    cell: byRole('textbox'),
    group: byRole('group'),
    /** The cells of one row of a table, counting from 0. */
    row: (table, index) => byRole('table')(table).locator('tbody tr').nth(index).locator('td'),
    /** Moves a point on a plane with the arrow keys: half a unit a press. */
    async nudge(name, key, presses) {
      for (let press = 0; press < presses; press++) await byRole('slider')(name).press(key);
    },
  };
}
