/** One thing that can be chosen. A bare value is its own label. */
export type Choosable<T extends string | number, Label> = T | { value: T; label: Label };

export function withLabel<T extends string | number, Label>(
  option: Choosable<T, Label>,
): { value: T; label: Label | T } {
  return typeof option === 'object' ? option : { value: option, label: option };
}
