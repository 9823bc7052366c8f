/** Speaking one line as somebody else, with none of the player's own settings. */
import { emoteAt } from '../../../content/acting.js';
import { type CharIni, type Emote, parseCharIni } from '../../../content/char-ini.js';
import { knownCharacter } from '../../../content/known-character.js';
import { EMPTY_DRAFT } from '../../../court/compose/draft.js';
import type { IcMessage } from '../../../protocol/ic-message.js';
import type { Visit } from '../visit.js';
import type { Line } from './speech.js';

const OFF_STAGE = { x: 100, y: 100 };

/** The character with this as its only emote. */
export const posed = (ini: CharIni, emote: Emote): CharIni => ({ ...ini, emotes: [emote] });

function ownVoice({ speech }: Visit): CharIni {
  return speech.ini ?? parseCharIni('', speech.folder);
}

/** A line of this character's that shows no sprite, on any server. */
export function offStage(voice: CharIni): Line {
  return { ...EMPTY_DRAFT, voice, offset: OFF_STAGE, showname: ' ' };
}

/** A line with no sprite, which needs no iniswap. */
export function narration(visit: Visit): Line {
  const voice = ownVoice(visit);
  if (!visit.court.session.dialect.allowsNarrator) return offStage(voice);
  return { ...EMPTY_DRAFT, voice, narrator: true, showname: ' ' };
}

/** A line that looks as this message did. With none, it is the player's own character at the stand. */
export function voiceOf(visit: Visit, message: IcMessage | undefined): Line {
  if (!message) return { ...EMPTY_DRAFT, voice: ownVoice(visit), side: 'wit' };
  const { character, emote: sprite, side, showname, flip, offset, deskMod: desk, partner } = message;
  const pair = partner && { charId: partner.charId, speakerBehind: partner.speakerBehind };
  const known = knownCharacter(visit.court.library, character, 'live');
  const ini = known === 'pending' ? parseCharIni('', character) : known;
  const emote = ini.emotes.find((one) => one.sprite === sprite) ?? emoteAt(ini, 0);
  const voice = posed(ini, { ...emote, sprite, desk, sfx: '', preanim: '' });
  return { ...EMPTY_DRAFT, voice, side, showname, flip, offset, pair, narrator: sprite === '' };
}
