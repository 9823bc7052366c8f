import { frameEffects, type CharIni, type Emote, type FrameEffects } from '../../content/char-ini.js';
import { REALIZATION } from '../../content/effects.js';
import { graphemes } from '../../content/markup.js';
import type { Features } from '../../protocol/features.js';
import {
  DESK_MODS,
  type DeskMod,
  type Effect,
  type EmoteMod,
  type FrameMark,
  type FrameMarks,
  type IcLine,
  type IcRequest,
} from '../../protocol/ic-message.js';
import { countedLength, type Quirks } from '../../protocol/quirks.js';
import { SPECTATOR } from '../../protocol/shared-packets.js';
import type { SessionState } from '../session/state.js';
import type { Draft } from './draft.js';

const PLAIN_DESK_MODS: readonly DeskMod[] = [0, 1, 1, 0, 1, 0];
/** The name by which every client and server has the flash's usual sound. */
const REALIZATION_SOUND = 'sfx-realization';

/** A character whose char.ini is missing or lists no emotes can still speak. */
function emoteOf(draft: Draft, ini: CharIni): Emote {
  const plain = { number: 0, line: 0, label: '', preanim: '', sprite: 'normal', mod: 0, desk: 1 };
  const silent = { sfx: '', sfxDelay: 0, sfxLoops: false, showname: ini.showname, blips: ini.blips };
  return ini.emotes[draft.emote] ?? ini.emotes[0] ?? { ...plain, ...silent };
}

function deskModOf(emote: Emote, features: Features): DeskMod {
  if (!features.has('deskmod')) return 1;
  return (features.has('expanded_desk_mods') ? DESK_MODS : PLAIN_DESK_MODS)[emote.desk] ?? 1;
}

function emoteModOf(emote: Emote, waitsForPreanim: boolean, features: Features): EmoteMod {
  if (![4, 5, 6].includes(emote.mod)) return waitsForPreanim ? 1 : 0;
  return waitsForPreanim && (emote.mod === 6 || features.has('prezoom')) ? 6 : 5;
}

type Opening = Pick<IcLine, 'preanim' | 'emoteMod' | 'immediate' | 'sfx' | 'sfxDelay' | 'loopSfx'>;

/** Receivers play a sound only as part of a preanimation, so a picked sound with Pre off gets an empty one. */
function openingOf(draft: Draft, emote: Emote, features: Features): Opening {
  const soundAlone = !draft.pre && Boolean(draft.sfx);
  const sfx = draft.sfx ?? (draft.pre ? emote.sfx : '');
  return {
    preanim: soundAlone ? '' : emote.preanim,
    emoteMod: emoteModOf(emote, soundAlone || (draft.pre && !draft.immediate), features),
    immediate: draft.pre && draft.immediate,
    sfx,
    sfxDelay: soundAlone ? 0 : emote.sfxDelay,
    loopSfx: sfx !== '' && sfx === emote.sfx && emote.sfxLoops,
  };
}

function frameMarksOf(
  ini: CharIni,
  emote: Emote,
): Pick<IcLine, 'frameShakes' | 'frameFlashes' | 'frameSounds'> {
  const preanim = frameEffects(ini, emote.preanim);
  const talk = frameEffects(ini, `(b)${emote.sprite}`);
  const idle = frameEffects(ini, `(a)${emote.sprite}`);
  const marks = (of: (effects: FrameEffects) => FrameMark[]): FrameMarks => ({
    preanim: of(preanim),
    talk: of(talk),
    idle: of(idle),
  });
  return {
    frameShakes: marks(({ shakes }) => shakes.map((frame) => ({ frame, value: '1' }))),
    frameFlashes: marks(({ flashes }) => flashes.map((frame) => ({ frame, value: '1' }))),
    frameSounds: marks(({ sounds }) => sounds.map(({ frame, name }) => ({ frame, value: name }))),
  };
}

/** AO2-Client ignores the realization flag wherever there is an effect field, so the flash goes there too. */
function effectOf({ effect, realization }: Draft, ini: CharIni): Effect | null {
  if (effect) return { name: effect.name, folder: ini.effects, sound: effect.sound };
  const sound = ini.realization ?? REALIZATION_SOUND;
  return realization ? { name: REALIZATION, folder: ini.effects, sound } : null;
}

function shorten(name: string, quirks: Quirks): string {
  let kept = '';
  for (const grapheme of graphemes(name)) {
    if (countedLength(kept + grapheme, quirks) > quirks.shownameLimit) break;
    kept += grapheme;
  }
  return kept;
}

/** An empty showname means the slot's own, and passes in areas that forbid shownames, so it is preferred. */
function shownameOf(draft: Draft, ini: CharIni, emote: Emote, session: SessionState): string {
  if (draft.showname !== '') return shorten(draft.showname, session.quirks);
  const slot = session.characters[session.charId ?? SPECTATOR]?.name;
  if (slot?.toLowerCase() === ini.folder.toLowerCase() && emote.showname === ini.showname) return '';
  return shorten(emote.showname, session.quirks) || ' ';
}

function clampPercent(value: number): number {
  return Math.max(-100, Math.min(100, Math.round(value)));
}

/** The text as it is sent: a pasted line break becomes the markup for one. */
export function wireText(text: string): string {
  return text.replace(/\r\n?|\n/g, '\\n');
}

/** Builds the message for a draft, within what the session's server accepts. */
export function composeMessage(draft: Draft, ini: CharIni, session: SessionState): IcRequest {
  const { features, quirks } = session;
  const charId = session.charId ?? SPECTATOR;
  const emote = emoteOf(draft, ini);
  const evidence = session.evidence.find(({ index }) => index === draft.evidence);
  return {
    ...openingOf(draft, emote, features),
    ...frameMarksOf(ini, emote),
    deskMod: deskModOf(emote, features),
    character: ini.folder,
    emote: draft.narrator ? '' : emote.sprite,
    text: wireText(draft.text),
    side: draft.side || ini.side || 'wit',
    charId,
    shout: draft.shout?.kind === 'custom' && !features.has('customobjections') ? null : draft.shout,
    evidence: evidence ? evidence.index + 1 : 0,
    flip: draft.flip,
    realization: draft.realization,
    color: draft.color <= quirks.lastColor ? draft.color : 0,
    showname: shownameOf(draft, ini, emote, session),
    pair: draft.pair?.charId === charId ? null : draft.pair,
    offset: { x: clampPercent(draft.offset.x), y: clampPercent(draft.offset.y) },
    screenshake: draft.screenshake,
    additive: draft.additive,
    effect: effectOf(draft, ini),
    blips: emote.blips,
    slide: draft.slide,
  };
}
