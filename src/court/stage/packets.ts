// What each packet does to the stage.
import type { IcMessage } from '../../protocol/ic-message.js';
import type { ServerPacket, ServerPacketOf } from '../../protocol/server-packets.js';
import { FULL_BAR } from '../../protocol/shared-packets.js';
import { type Crew, beginNext, cut, moveTo, skipWaiting } from './director.js';
import { lasting } from './lasting.js';
import type { Line } from './line.js';
import { askAhead } from './needs.js';
import { musicCue } from './sounds.js';
import { bannerPack, findBanner, readBanner } from './splash.js';
import type { StageState } from './state.js';

/** A banner whose picture is slower than this is only heard. */
export const BANNER_PATIENCE_MS = 1500;

function lineOf(state: StageState, message: IcMessage, receivedAt: number): Line {
  return {
    message,
    receivedAt,
    background: state.background,
    side: message.side,
    slot: state.characters[message.charId]?.name ?? message.character,
    evidenceImage: state.evidence[message.evidence - 1]?.image ?? '',
  };
}

function enqueue(crew: Crew, message: IcMessage, now: number): void {
  const { state, settings } = crew;
  state.queue.push(lineOf(state, message, now));
  if (settings.stayMs <= 0 || (message.shout && settings.instantObjection)) {
    skipWaiting(crew, 1, now);
    beginNext(crew, now);
  } else if (settings.backlogLimit > 0) {
    skipWaiting(crew, settings.backlogLimit, now);
  }
}

/** Empties the queue, and takes the characters and the text away. */
export function clear(crew: Crew, now: number): void {
  const { state } = crew;
  cut(crew, now);
  skipWaiting(crew, 0, now);
  if (lasting(state, 'loop')?.line.message.loopSfx) crew.cue({ kind: 'stop-loop', at: now });
  state.act = state.cast = state.shout = state.jolt = null;
  state.beneath = [];
}

function changeBackground(crew: Crew, { background, side }: ServerPacketOf<'BN'>, now: number): void {
  const { state } = crew;
  state.background = background;
  state.badgeSince = null;
  if (side !== null) clear(crew, now);
  if (!state.act && !state.entrance) {
    moveTo(state, { background, side: side === null || side === '' ? state.place.side : side }, now);
  }
  if (!crew.skipping) askAhead(background, crew.props);
}

/** Starts the banner that was called for, once its picture has landed. */
export function raiseBanner(crew: Crew, now: number): void {
  const { state, props } = crew;
  const banner = state.pendingBanner;
  if (!banner) return;
  const deadline = banner.calledAt + BANNER_PATIENCE_MS;
  const at = Math.min(now, deadline);
  const { splash, sound, pending } = findBanner(banner, bannerPack(state.background, props), at, props);
  if (pending && now < deadline && !crew.skipping) return;
  state.pendingBanner = null;
  state.banner = splash;
  if (sound) crew.cue({ kind: 'sfx', at, sound });
}

function changePenalty(crew: Crew, { bar, value }: ServerPacketOf<'HP'>, now: number): void {
  const { state, props } = crew;
  if (value < 0 || value > FULL_BAR) return;
  const before = state.penalties[bar] ?? value;
  const config = props.themeIni('penalty/penalty.ini');
  state.penalties = { ...state.penalties, [bar]: value };
  if (value === before) return;
  const key = value > before ? 'hp_increased' : 'hp_decreased';
  const [sound, effect] = [config.get(`${key}_sfx`), config.get(`${key}_effect`)];
  if (sound) crew.cue({ kind: 'sfx', at: now, sound: props.sfx(sound) });
  if (effect) state.jolt = { name: effect.toLowerCase(), at: now };
}

export function applyPacket(crew: Crew, packet: ServerPacket, now: number): void {
  const { state } = crew;
  if (packet.type === 'MS') enqueue(crew, packet.message, now);
  else if (packet.type === 'BN') changeBackground(crew, packet, now);
  else if (packet.type === 'HP') changePenalty(crew, packet, now);
  else if (packet.type === 'SC') state.characters = packet.characters;
  else if (packet.type === 'LE') state.evidence = packet.items;
  else if (packet.type === 'DONE') state.badgeSince = null;
  else if (packet.type === 'RT') {
    const { banner, badge } = readBanner(packet, now);
    if (badge !== 'keep') state.badgeSince = badge === 'start' ? now : null;
    state.pendingBanner = banner ?? state.pendingBanner;
  } else if (packet.type === 'MC') {
    // The log names whoever played it as their char.ini does.
    crew.props.knowsCharacter(state.characters[packet.charId]?.name ?? '');
    const cue = musicCue(packet, state.music, now);
    if (!cue) return;
    state.music = [...state.music.filter(({ channel }) => channel !== cue.channel), cue];
    crew.cue(cue);
  }
}
