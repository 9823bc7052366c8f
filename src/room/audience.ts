import type { FloorMessage } from './messages.js';

/** Those who watch the floor. Delivery is best effort: a dying connection is for its owner to clear up. */
export class Audience<Frame> {
  readonly #watchers = new Map<number, (frame: Frame) => void>();

  constructor(private readonly encode: (json: string) => Frame) {}

  get isEmpty(): boolean {
    return this.#watchers.size === 0;
  }

  add(player: number, send: (frame: Frame) => void): void {
    this.#watchers.set(player, send);
  }

  remove(player: number): void {
    this.#watchers.delete(player);
  }

  tell(player: number, message: FloorMessage): void {
    const send = this.#watchers.get(player);
    if (send) deliver(send, this.encode(JSON.stringify(message)));
  }

  broadcast(message: FloorMessage, except?: number): void {
    if (this.isEmpty) return;
    const frame = this.encode(JSON.stringify(message));
    for (const [player, send] of this.#watchers) {
      if (player !== except) deliver(send, frame);
    }
  }
}

function deliver<Frame>(send: (frame: Frame) => void, frame: Frame): void {
  try {
    send(frame);
  } catch {
    // One watcher's failure is no concern of the others.
  }
}
