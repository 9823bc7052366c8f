/** Keeps a result for as long as what it was worked out from stays the same. */
export class Memo<Value> {
  #last: { readonly inputs: readonly unknown[]; readonly value: Value } | undefined;

  get(inputs: readonly unknown[], compute: () => Value): Value {
    if (!this.#last?.inputs.every((input, index) => input === inputs[index]))
      this.#last = { inputs, value: compute() };
    return this.#last.value;
  }
}
