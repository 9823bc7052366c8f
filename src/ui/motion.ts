/** Paints something that moves, and returns when it next changes: Infinity once it is still. */
export type Animation = () => number;

/** Who has asked for the next frame: the animations, which can be painted alone, or anything else. */
export class Motion {
  #layoutAt = Infinity;
  #paintAt = Infinity;
  #animations: Animation[] = [];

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

  add(animation: Animation): void {
    this.#paintAt = Math.min(this.#paintAt, animation());
    this.#animations.push(animation);
  }

  /** Whether nothing but an animation wants a frame at this time. */
  onlyAnimating(now: number): boolean {
    return this.#paintAt < Infinity && now < this.#layoutAt;
  }

  repaint(now: number): void {
    // Should one of them throw, the next frame is a whole one, where faults are contained.
    this.#paintAt = Infinity;
    this.#paintAt = this.#animations.reduce((soonest, paint) => Math.min(soonest, paint()), Infinity);
    // The picture that stays up is always one that was laid out whole.
    if (this.#paintAt === Infinity) this.requestLayout(now);
  }
}
