/** Turning a line into what is sent. */
import { t } from '../common/i18n.js';
import { actingOf, type Choices, emoteAt, wireText } from '../content/acting.js';
import type { CharIni, Emote } from '../content/char-ini.js';
import { ALL_FEATURES, type Features } from '../protocol/features.js';
import {
  BLANK_MESSAGE,
  type Companion,
  DESK_MODS,
  type IcMessage,
  type Shout,
} from '../protocol/ic-message.js';
import type { Case, Line } from './case.js';
import { characterOf, findEmote, folderOf, roleNamed, sameName } from './names.js';

/** The emote mods of a char.ini that ask for the preanimation. */
const WITH_PREANIM = [1, 2, 4, 6];

/** What the place where a case is played knows. */
export interface Playhouse {
  /** For a character with none, `parseCharIni('', folder)`. */
  ini(folder: string): CharIni;
  /** The slot that speaks for a character. */
  charId(folder: string): number;
  /** An item's place in the server's list plus one, or 0 if it is not there. */
  evidence(name: string): number;
  /** Stands in for `{name}`. */
  readonly counsel: string;
  readonly features?: Features;
}

/** With no char.ini to go by, the name is taken for a sprite's. */
export function emoteOf(ini: CharIni, name: string): Emote {
  const emote = emoteAt(ini, findEmote(ini, name) ?? 0);
  return ini.emotes.length === 0 && name !== '' ? { ...emote, sprite: name } : emote;
}

/** What `{name}` stands for when no player is the counsel. */
export const counselName = ({ counsel }: Case): string => counsel || t('Counsel');

export function choicesOf(line: Line, emote: Emote): Choices {
  const { immediate, realization, sfx, effect, effectSound } = line;
  const pre = line.pre ?? (emote.preanim !== '' && WITH_PREANIM.includes(emote.mod));
  return { pre, immediate, realization, sfx, effect: effect ? { name: effect, sound: effectSound } : null };
}

export const shoutOf = ({ shout, shoutFile }: Line): Shout | null =>
  shout ? { kind: shout, file: shout === 'custom' ? shoutFile : '' } : null;

export const textOf = ({ says }: Line, counsel: string): string =>
  wireText(says.replaceAll('{name}', () => counsel));

/** '' leaves the name to the character. */
export function shownameOf(value: Case, { who, showname }: Line): string {
  const role = roleNamed(value, who);
  return showname || (role && !sameName(role.name, folderOf(role)) ? role.name : '');
}

/** '' leaves the side to the character. */
export const sideOf = (value: Case, { who, side }: Line): string =>
  side || (roleNamed(value, who)?.side ?? '');

function partnerOf(value: Case, line: Line, house: Playhouse): Companion | null {
  if (line.with === '') return null;
  const character = characterOf(value, line.with);
  return {
    charId: house.charId(character),
    character,
    emote: emoteOf(house.ini(character), line.withEmote).sprite,
    offset: { x: line.withX, y: line.withY },
    flip: line.withFlip,
    speakerBehind: line.behind,
  };
}

/** The message of a line that `isSpoken`, as a server relays it. Narration has no character, and slot -1. */
export function lineMessage(value: Case, line: Line, house: Playhouse): IcMessage {
  const character = characterOf(value, line.who);
  const ini = house.ini(character);
  const emote = emoteOf(ini, line.emote);
  const acting = actingOf(choicesOf(line, emote), emote, ini, house.features ?? ALL_FEATURES);
  const { flip, realization, screenshake, additive, slide, color, x, y } = line;
  const text = textOf(line, house.counsel);
  const ownName = emote.showname === ini.showname ? '' : emote.showname;
  return {
    ...BLANK_MESSAGE,
    ...acting,
    ...{ flip, realization, screenshake, additive, slide, color, offset: { x, y } },
    deskMod: DESK_MODS[line.desk ?? -1] ?? acting.deskMod,
    charId: character === '' ? -1 : house.charId(character),
    character: ini.folder,
    emote: line.narrator || character === '' ? '' : emote.sprite,
    // Text is stored trimmed, so what carries on from the last message gets its space here.
    text: additive ? ` ${text}` : text,
    side: sideOf(value, line) || ini.side,
    showname: shownameOf(value, line) || (character === '' ? ' ' : ownName),
    shout: shoutOf(line),
    evidence: line.shows === '' ? 0 : house.evidence(line.shows),
    blips: line.blips || (emote.blips === ini.blips ? '' : emote.blips),
    partner: partnerOf(value, line, house),
  };
}
