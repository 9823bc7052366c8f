/** Wraps `compute` so that it runs again only when one of its arguments is not the same as last time. */
export function memo<Inputs extends readonly unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (!last?.inputs.every((input, at) => input === inputs[at]))
      last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}
