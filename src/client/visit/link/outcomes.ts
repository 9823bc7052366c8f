import type { Clock } from '../../../common/clock.js';
import type { ServerPacket } from '../../../protocol/server-packets.js';
import type { CourtModel } from '../court-model.js';
import type { Link } from './link.js';

/** Tells the player when a server does nothing about what they asked, since most say so quietly or not at all. */
export class Outcomes {
  constructor(
    private readonly court: CourtModel,
    private readonly link: Link,
    private readonly clock: Clock,
  ) {}

  /** Call as a request leaves. `shows` says whether a packet from the server is its effect. */
  expect(shows: (packet: ServerPacket) => boolean, onNoEffect?: () => void): void {
    const { events } = this.court;
    let told = '';
    let open = true;
    const close = (): void => {
      open = false;
      for (const stop of stops) stop();
    };
    const giveUp = (): void => {
      if (!open) return;
      events.emit('notice', { kind: 'no-effect', told });
      onNoEffect?.();
      close();
    };
    const stops = [
      events.on('link', close),
      events.on('packet', (packet) => {
        if (shows(packet)) close();
        else if (packet.type === 'CT' && packet.fromServer) told = packet.text;
      }),
      this.clock.after(this.link.patienceMs, () => this.link.afterAnswers(giveUp)),
    ];
  }
}
