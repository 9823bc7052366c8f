// A message as it waits for the stage, and what follows from its fields.
import { evidenceRef } from '../../content/asset-names.js';
import type { AssetRef, Known } from '../../content/asset-ref.js';
import type { FoundPicture } from '../../content/background.js';
import { REALIZATION } from '../../content/effects.js';
import { blocksOnPreanim, type IcMessage } from '../../protocol/ic-message.js';
import type { Place, Props } from './props.js';
import type { StageSettings } from './settings.js';

/** The background and the evidence are those of when it arrived, however long it waits. */
export interface Line extends Place {
  readonly message: IcMessage;
  readonly receivedAt: number;
  /** The folder of the sender's slot, which an iniswap does not change. */
  readonly slot: string;
  /** The file of the evidence that it presents, or ''. */
  readonly evidenceImage: string;
}

export function isNarration({ emote }: IcMessage): boolean {
  return emote === '';
}

export function playsPreanim(message: IcMessage): boolean {
  return !isNarration(message) && (blocksOnPreanim(message) || message.immediate);
}

export function zooms(message: IcMessage): boolean {
  return !isNarration(message) && (message.emoteMod === 5 || message.emoteMod === 6);
}

/** A showname of only spaces is how a player asks for no name. */
export function shownameOf({ message, slot }: Line, props: Props, settings: StageSettings): string {
  const typed = settings.customShownames && message.showname !== '';
  return typed ? message.showname.trim() : props.character(slot).showname;
}

export function preanimOf(message: IcMessage, props: Props): Known<FoundPicture> {
  return playsPreanim(message) ? props.preanim(message.character, message.preanim) : 'missing';
}

export function blipOf({ blips, character }: IcMessage, props: Props): AssetRef {
  return props.blip(blips || props.character(character).blips);
}

export function emoteSoundOf(message: IcMessage, props: Props): AssetRef | undefined {
  const sounds = message.sfx !== '' && (isNarration(message) || playsPreanim(message));
  return sounds ? props.sfx(message.sfx) : undefined;
}

export function speedlinesOf({ side, character }: IcMessage, props: Props): Known<FoundPicture> {
  const name = /^(pro|wit|hlp$)/i.test(side) ? 'prosecution_speedlines' : 'defense_speedlines';
  return props.themeImage(name, { character, misc: props.character(character).chat });
}

export interface Exhibit {
  readonly icon: Known<FoundPicture>;
  readonly side: 'left' | 'right';
  readonly entrance: Known<FoundPicture>;
  readonly sound: AssetRef | undefined;
}

export function exhibitOf({ evidenceImage, side: speakerSide }: Line, props: Props): Exhibit | undefined {
  if (evidenceImage === '') return undefined;
  const side = /^(def|hlp$)/i.test(speakerSide) ? 'right' : 'left';
  return {
    icon: props.picture(evidenceRef(evidenceImage)),
    side,
    entrance: props.themeImage(`evidence_appear_${side}`),
    sound: props.themeSound('evidence_present'),
  };
}

export interface LineEffect {
  readonly name: string;
  readonly misc: string;
  readonly picture: Known<FoundPicture>;
  readonly sound: AssetRef | undefined;
}

/**
 * The effect, or else the realization flag, which webAO sends with no effect beside it. A missing picture
 * silences an effect, but not a realization.
 */
export function effectOf(
  { effect, realization, character }: IcMessage,
  props: Props,
): LineEffect | undefined {
  if (!effect && !realization) return undefined;
  const speaker = props.character(character);
  const name = effect?.name ?? REALIZATION;
  const misc = effect?.folder ? effect.folder : speaker.effects;
  const picture = props.effectPicture(name, misc);
  if (effect) {
    const audible = effect.sound !== '' && picture !== 'missing';
    return { name, misc, picture, sound: audible ? props.sfx(effect.sound, { misc }) : undefined };
  }
  const sound = speaker.realization ? props.sfx(speaker.realization) : props.themeSound(REALIZATION);
  return { name, misc, picture, sound };
}
