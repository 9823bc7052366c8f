import { type CharIni, type Emote, frameEffects } from '../../content/char-ini.js';
import { BLANK_MESSAGE, type IcMessage, NO_FRAME_MARKS } from '../../protocol/ic-message.js';
import type { Beat } from './script.js';

/** A character that the host plays. It speaks as a client would, from the character's own char.ini. */
export class Actor {
  constructor(
    /** A reload may renumber the characters. */
    private readonly charId: () => number,
    private readonly ini: CharIni,
  ) {}

  emote(name = 'normal'): Emote | undefined {
    return this.ini.emotes.find(({ sprite }) => sprite.toLowerCase() === name.toLowerCase());
  }

  line({ emote: name, shout, color = 0 }: Beat, text: string, evidence: number): IcMessage {
    const { folder: character, side } = this.ini;
    const emote = this.emote(name);
    const line = {
      ...BLANK_MESSAGE,
      charId: this.charId(),
      character,
      side,
      text,
      color,
      evidence,
      slide: true,
    };
    const spoken = { ...line, emote: emote?.sprite ?? '', shout: shout ? { kind: shout, file: '' } : null };
    if (!emote?.preanim) return spoken;
    const shakes = frameEffects(this.ini, emote.preanim).shakes.map((frame) => ({ frame, value: '1' }));
    const { preanim, sfx, sfxDelay } = emote;
    return {
      ...spoken,
      emoteMod: 1,
      preanim,
      sfx,
      sfxDelay,
      frameShakes: { ...NO_FRAME_MARKS, preanim: shakes },
    };
  }
}
