import type { ServerPacket } from '../../protocol/server-packets.js';

/** A countdown that clients run. The host only remembers where it stood, so it needs no timer of its own. */
export class CaseTimer {
  #shown = false;
  #ms = 0;
  #runningSince: number | undefined;

  constructor(private readonly id: number) {}

  get remaining(): number {
    const elapsed = this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince;
    return Math.max(0, Math.round(this.#ms - elapsed));
  }

  run(ms = this.remaining): void {
    this.#shown = true;
    this.#ms = ms;
    this.#runningSince = performance.now();
  }

  pause(): void {
    this.#ms = this.remaining;
    this.#runningSince = undefined;
  }

  hide(): void {
    this.pause();
    this.#shown = false;
  }

  packets(): ServerPacket[] {
    const packet = { type: 'TI', timer: this.id, ms: this.remaining } as const;
    if (!this.#shown) return [{ ...packet, action: 'hide' }];
    return [
      { ...packet, action: 'show' },
      { ...packet, action: this.#runningSince === undefined ? 'pause' : 'run' },
    ];
  }
}
