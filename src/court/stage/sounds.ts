import { loopPointsRef, musicRef } from '../../content/asset-names.js';
import type { ServerPacketOf } from '../../protocol/server-packets.js';
import { MUSIC_EFFECT, stopsMusic } from '../../protocol/shared-packets.js';
import type { Act } from './act.js';
import { hasMarks, markTimes, takesOf } from './cast.js';
import type { Cue, MusicCue } from './cue.js';
import { blipOf, effectOf, emoteSoundOf, exhibitOf } from './line.js';
import type { Props } from './props.js';
import type { StageSettings } from './settings.js';
import type { StageState } from './state.js';

const CHANNELS = ['music', 'ambience'] as const;
/** After a long sleep, a looping sprite owes no more than this much of its sounds. */
const LONGEST_ARREARS_MS = 10_000;

export function musicCue(
  packet: ServerPacketOf<'MC'>,
  playing: readonly MusicCue[],
  at: number,
): MusicCue | null {
  const { track, effects } = packet;
  const channel = CHANNELS[packet.channel];
  if (!channel) return null;
  const stops = stopsMusic(track);
  const loop = packet.loop && !(effects & MUSIC_EFFECT.noRepeat);
  const old = playing.find((cue) => cue.channel === channel && cue.track);
  return {
    kind: 'music',
    at,
    channel,
    track: stops ? null : musicRef(track),
    loopPoints: loop && !stops ? (loopPointsRef(track) ?? null) : null,
    loop,
    fadeIn: Boolean(effects & MUSIC_EFFECT.fadeIn),
    fadeOut: Boolean(effects & MUSIC_EFFECT.fadeOut),
    since: old && effects & MUSIC_EFFECT.syncPosition ? old.since : at,
  };
}

export function emoteCue({ line, sfxAt }: Act, props: Props, settings: StageSettings): Cue | undefined {
  const sound = emoteSoundOf(line.message, props);
  return sound && { kind: line.message.loopSfx && settings.loopingSfx ? 'loop' : 'sfx', at: sfxAt, sound };
}

function actCues(act: Act, from: number, to: number, props: Props, settings: StageSettings): Cue[] {
  const { line, textAt } = act;
  const emote = emoteCue(act, props, settings);
  const cues = emote ? [emote] : [];
  if (textAt >= from) {
    const exhibit = act.repeatsEvidence ? undefined : exhibitOf(line, props);
    for (const sound of [exhibit?.sound, effectOf(line.message, props)?.sound]) {
      if (sound) cues.push({ kind: 'sfx', at: textAt, sound });
    }
  }
  for (const at of act.crawl.blips) {
    if (at >= from) cues.push({ kind: 'blip', at, sound: blipOf(line.message, props) });
    if (at >= to) break;
  }
  return cues.filter(({ at }) => at >= from && at < act.cutAt);
}

/** The message's sounds from `from` up to but not at `to`, and the time of the first one after those. */
export function soundsBetween(
  { act, cast, shout }: StageState,
  from: number,
  to: number,
  props: Props,
  settings: StageSettings,
): { cues: Cue[]; nextAt: number } {
  const found = act ? actCues(act, from, to, props, settings) : [];
  if (cast && !shout && settings.frameEffects && hasMarks(cast.message.frameSounds)) {
    const since = Math.max(from, to - LONGEST_ARREARS_MS);
    for (const { at, value } of markTimes(takesOf(cast, props), cast.message.frameSounds, since, to)) {
      found.push({ kind: 'sfx', at, sound: props.sfx(value) });
    }
  }
  found.sort((a, b) => a.at - b.at);
  return {
    cues: found.filter(({ at }) => at < to),
    nextAt: found.find(({ at }) => at >= to)?.at ?? Infinity,
  };
}
