import type { Library } from '../../assets/library.js';
import { Alarm, type Clock } from '../../common/clock.js';
import type { Emitter } from '../../common/emitter.js';
import type { Scene } from '../../court/stage/scene.js';
import type { Stage } from '../../court/stage/stage.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import { STOP_TRACK } from '../../protocol/shared-packets.js';
import type { CourtEvents } from './court-events.js';

/** Keeps a stage moving on its own timer, whether or not it is drawn. A still stage has no timer. */
export class Playback {
  readonly #alarm: Alarm;
  readonly #unsubscribe: () => void;

  constructor(
    private readonly stage: Stage,
    private readonly clock: Clock,
    private readonly events: Emitter<CourtEvents>,
    library: Library,
  ) {
    this.#alarm = new Alarm(clock, () => this.advance());
    this.#unsubscribe = library.subscribe(() => this.advance());
  }

  /** What to draw at this moment. */
  scene(): Scene {
    return this.stage.scene(this.advance());
  }

  receive(packet: ServerPacket): void {
    this.stage.receive(packet, this.clock.now());
    this.advance();
  }

  /** Jumps to the newest message. */
  catchUp(): void {
    this.stage.catchUp(this.clock.now());
    this.advance();
  }

  skipOne(): void {
    this.stage.skipOne(this.clock.now());
    this.advance();
  }

  /** Sends the queue to the log and leaves only the scenery. */
  clear(): void {
    this.stage.clear(this.clock.now());
    this.advance();
  }

  stopMusic(): void {
    for (const channel of [0, 1]) {
      this.receive({
        type: 'MC',
        track: STOP_TRACK,
        charId: -1,
        showname: '',
        loop: false,
        channel,
        effects: 0,
      });
    }
  }

  /** Runs the stage up to the clock's time, which it returns, and announces what happened. */
  advance(): number {
    const now = this.clock.now();
    const { cues, events, nextAt } = this.stage.advance(now);
    this.#alarm.setAt(nextAt);
    if (cues.length > 0) this.events.emit('cues', cues);
    for (const event of events) this.events.emit('staged', event);
    if (events.length > 0) this.events.emit('changed');
    return now;
  }

  close(): void {
    this.#alarm.clear();
    this.#unsubscribe();
  }
}
