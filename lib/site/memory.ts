/** Gives what `work` gave last time under this name, unless one of `inputs` is another object now. */
export type Memory = <Result>(name: string, inputs: readonly unknown[], work: () => Result) => Result;

export function createMemory(): Memory {
  const latest = new Map<string, { inputs: readonly unknown[]; result: unknown }>();
  return <Result>(name: string, inputs: readonly unknown[], work: () => Result): Result => {
    const last = latest.get(name);
    if (last && inputs.every((input, at) => input === last.inputs[at])) return last.result as Result;
    const result = work();
    latest.set(name, { inputs, result });
    return result;
  };
}
