import type { Line } from '../../case/case.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import type { Area } from '../game/area.js';
import type { CaseRecord } from './case-record.js';

/** Whoever a performance is played to. */
export interface Stage {
  /** '' leaves either as it is. */
  set(background: string, music: string): void;
  send(...packets: ServerPacket[]): void;
  /** Brings out the evidence that a line does. */
  follow(line: Line): void;
  speak(message: IcMessage): void;
  tip(text: string): void;
}

/** The whole area. */
export function openStage(area: Area, record: CaseRecord): Stage {
  return {
    set(background, music) {
      if (background !== '' && background !== area.background) {
        area.background = background;
        area.send(...area.backgroundPackets());
      }
      if (music !== '') area.play(music);
    },
    send: (...packets) => area.send(...packets),
    follow: (line) => record.follow(line),
    speak: (message) => area.speak(message),
    tip: (text) => area.announce(text),
  };
}
