/** Runs in the page. Works each control of a part once, and those that appear meanwhile. It gives their number. */
export async function workEveryControl(part) {
  const PASSED_OVER = /^(share|full screen|leave|download|export|load|print|copy|open a|choose|train|play)/i;
  const MOST_ALIKE = 4;
  const done = new Set();
  const alike = new Map();

  function setValue(box, value) {
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), 'value').set.call(box, value);
    box.dispatchEvent(new Event(box.matches('select') ? 'change' : 'input', { bubbles: true }));
  }
  function work(control) {
    if (control.matches('select')) setValue(control, control.options[control.length - 1].value);
    else if (control.matches('[type=range]'))
      setValue(control, control.value === control.max ? control.min : control.max);
    else if (control.matches('textarea')) setValue(control, `${control.value} again`);
    else if (control.matches('input:not([type=radio], [type=checkbox])')) setValue(control, '3');
    else if (control.matches('[role=slider]'))
      control.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
    else control.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  }
  function isDue(control) {
    if (done.has(control) || control.matches(':disabled, [type=file], [readonly]')) return false;
    const name = (control.getAttribute('aria-label') ?? (control.labels?.[0] ?? control).textContent).trim();
    const kind = name.toLowerCase().replace(/\d+/g, '');
    if (PASSED_OVER.test(name) || alike.get(kind) >= MOST_ALIKE) return false;
    alike.set(kind, (alike.get(kind) ?? 0) + 1);
    return true;
  }

  const CONTROLS =
    'button, input, select, textarea, [role=slider], [role=button], details:not([open]) > summary';
  for (let control; (control = [...part.querySelectorAll(CONTROLS)].find(isDue));) {
    done.add(control);
    work(control);
    // The hints, and then the solution.
    if (/hint$/i.test(control.textContent)) done.delete(control);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return done.size;
}
