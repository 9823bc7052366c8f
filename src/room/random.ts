/** A seeded generator (a Weyl sequence through an integer hash), so that any run of a room can be repeated. */
export class Random {
  constructor(private state: number) {}

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return min + (((bits ^ (bits >>> 16)) >>> 0) % (max - min + 1));
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices.length === 0 ? undefined : choices[this.between(0, choices.length - 1)];
  }
}
