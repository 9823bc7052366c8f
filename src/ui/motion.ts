/** Paints something that moves, and returns when it next changes: Infinity once it is still. */
export type Animation = () => number;

/** Who has asked for the next frame: the animations, which can be painted alone, or anything else. */
export class Motion {
  #layoutAt = Infinity;
  #paintAt = Infinity;
  #animations: { readonly paint: Animation; readonly moving: boolean }[] = [];

  get nextFrame(): number {
    return Math.min(this.#layoutAt, this.#paintAt);
  }

  beginPass(): void {
    this.#layoutAt = this.#paintAt = Infinity;
    this.#animations = [];
  }

  requestLayout(at: number): void {
    this.#layoutAt = Math.min(this.#layoutAt, at);
  }

  add(paint: Animation): void {
    const next = paint();
    this.#paintAt = Math.min(this.#paintAt, next);
    this.#animations.push({ paint, moving: next < Infinity });
  }

  /** Whether nothing but an animation wants a frame at this time. */
  onlyAnimating(now: number): boolean {
    return this.#paintAt < Infinity && now < this.#layoutAt;
  }

  repaint(now: number): void {
    // Should one of them throw, the next frame is a whole one, where faults are contained.
    this.#paintAt = Infinity;
    let soonest = Infinity;
    for (const { paint, moving } of this.#animations) {
      const next = paint();
      soonest = Math.min(soonest, next);
      // The picture that stays up is always one that was laid out whole.
      if (moving && next === Infinity) this.requestLayout(now);
    }
    this.#paintAt = soonest;
  }
}
