import type { ServerPacketOf } from './server-packets.js';
import { MUSIC_EFFECT } from './shared-packets.js';

export const CHANNEL = { music: 0, ambience: 1 } as const;

export type TrackDetails = Partial<Pick<ServerPacketOf<'MC'>, 'charId' | 'showname' | 'channel' | 'effects'>>;

/** Plays a track: by default as the server's own looping music, with the last fading out. */
export function trackPacket(track: string, details: TrackDetails = {}): ServerPacketOf<'MC'> {
  const { charId = -1, showname = '', channel = CHANNEL.music, effects = MUSIC_EFFECT.fadeOut } = details;
  const loop = (effects & MUSIC_EFFECT.noRepeat) === 0;
  return { type: 'MC', track, charId, showname, channel, effects, loop };
}
