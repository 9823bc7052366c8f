/** A binary heap of numbers that keeps its storage when cleared. */
export class MinHeap {
  size = 0;
  readonly #values: number[] = [];

  clear(): void {
    this.size = 0;
  }

  push(value: number): void {
    let hole = this.size++;
    for (let above = (hole - 1) >> 1; hole > 0 && this.#at(above) > value; above = (hole - 1) >> 1) {
      this.#values[hole] = this.#at(above);
      hole = above;
    }
    this.#values[hole] = value;
  }

  pop(): number {
    const least = this.#at(0);
    const last = this.#at(--this.size);
    let hole = 0;
    for (let below = 1; below < this.size; below = hole * 2 + 1) {
      if (below + 1 < this.size && this.#at(below + 1) < this.#at(below)) below++;
      if (this.#at(below) >= last) break;
      this.#values[hole] = this.#at(below);
      hole = below;
    }
    this.#values[hole] = last;
    return least;
  }

  #at(index: number): number {
    return this.#values[index] ?? 0;
  }
}
