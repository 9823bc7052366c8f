/** The fields of a message that follow from the speaker's char.ini, for players and scripts alike. */
import type { Features } from '../protocol/features.js';
import {
  DESK_MODS,
  type DeskMod,
  type Effect,
  type EmoteMod,
  type FrameMark,
  type FrameMarks,
  type IcLine,
} from '../protocol/ic-message.js';
import { frameEffects, type CharIni, type Emote, type FrameEffects } from './char-ini.js';
import { REALIZATION } from './effects.js';

export interface Choices {
  readonly pre: boolean;
  readonly immediate: boolean;
  readonly realization: boolean;
  /** Null is the emote's own sound, and '' is silence. */
  readonly sfx: string | null;
  readonly effect: { readonly name: string; readonly sound: string } | null;
}

const PLAIN_DESK_MODS: readonly DeskMod[] = [0, 1, 1, 0, 1, 0];
/** The name by which every client and server has the flash's usual sound. */
const REALIZATION_SOUND = 'sfx-realization';

/** A character whose char.ini is missing or lists no emotes can still speak. */
export function emoteAt(ini: CharIni, place: number): Emote {
  const plain = { number: 0, line: 0, label: '', preanim: '', sprite: 'normal', mod: 0, desk: 1 };
  const silent = { sfx: '', sfxDelay: 0, sfxLoops: false, showname: ini.showname, blips: ini.blips };
  return ini.emotes[place] ?? ini.emotes[0] ?? { ...plain, ...silent };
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
function openingOf(choices: Choices, emote: Emote, features: Features): Opening {
  const soundAlone = !choices.pre && Boolean(choices.sfx);
  const sfx = choices.sfx ?? (choices.pre ? emote.sfx : '');
  return {
    preanim: soundAlone ? '' : emote.preanim,
    emoteMod: emoteModOf(emote, soundAlone || (choices.pre && !choices.immediate), features),
    immediate: choices.pre && choices.immediate,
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
function effectOf({ effect, realization }: Choices, ini: CharIni): Effect | null {
  if (effect) return { name: effect.name, folder: ini.effects, sound: effect.sound };
  const sound = ini.realization ?? REALIZATION_SOUND;
  return realization ? { name: REALIZATION, folder: ini.effects, sound } : null;
}

/** The text as it is sent: a pasted line break becomes the markup for one. */
export function wireText(text: string): string {
  return text.replace(/\r\n?|\n/g, '\\n');
}

type Acting = Opening & Pick<IcLine, 'frameShakes' | 'frameFlashes' | 'frameSounds' | 'deskMod' | 'effect'>;

export function actingOf(choices: Choices, emote: Emote, ini: CharIni, features: Features): Acting {
  return {
    ...openingOf(choices, emote, features),
    ...frameMarksOf(ini, emote),
    deskMod: deskModOf(emote, features),
    effect: effectOf(choices, ini),
  };
}
