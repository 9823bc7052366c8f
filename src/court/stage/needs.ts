import type { AssetRef } from '../../content/asset-ref.js';
import { knownDesign } from '../../content/background.js';
import { REALIZATION } from '../../content/effects.js';
import {
  type Line,
  blipOf,
  effectOf,
  emoteSoundOf,
  exhibitOf,
  isNarration,
  preanimOf,
  speedlinesOf,
  zooms,
} from './line.js';
import type { Props } from './props.js';

/** The sender chooses how many there are, so any more are fetched only if their frame comes up. */
const PREFETCHED_FRAME_SOUNDS = 32;

/** What a message is still waiting for, by how much it matters. */
export interface Needs {
  /** The bubble, whose length decides the timeline. */
  readonly shout: boolean;
  /** Likewise the preanim. */
  readonly preanim: boolean;
  /** The speaker or the scene, without which the stage looks wrong. */
  readonly essentials: boolean;
  /** Anything that can turn up a moment late without harm. */
  readonly trimmings: boolean;
  /** The pictures that have landed, after the sprites that open the message if those are on their way. */
  readonly pictures: readonly AssetRef[];
  readonly sounds: readonly AssetRef[];
}

/** Asks for the small files that any message in an area may turn on, so that the first does not wait for them. */
export function askAhead(background: string, props: Props): void {
  if (background !== '') knownDesign(props.facts, background, props.urgency);
  props.palette('');
  props.themeIni('courtroom_sounds.ini');
  props.effectSpec(REALIZATION, '');
}

/** Asks at once for everything that a message uses. Asking again follows up on what has arrived since. */
export function askFor(line: Line, props: Props): Needs {
  const { message } = line;
  const { character, emote, shout } = message;
  const speaks = !isNarration(message) && message.text.trim() !== '';

  const bubble = shout ? props.shout(shout, character) : undefined;
  const preanim = preanimOf(message, props);
  const talking = speaks ? props.sprite(character, emote, 'talking') : 'missing';
  const idle = isNarration(message) ? 'missing' : props.standing(character, emote);
  const scenery = props.scenery(line);
  const knowsSpeaker = [props.knowsCharacter(character), props.knowsCharacter(line.slot)].every(Boolean);
  const others = [message.partner, message.third].flatMap((other) =>
    isNarration(message) ? [] : (other ?? []),
  );
  const companions = others.map((other) => {
    props.knowsCharacter(other.character);
    return props.standing(other.character, other.emote);
  });
  const exhibit = exhibitOf(line, props);
  const effect = effectOf(message, props);
  const extras = [
    exhibit?.icon,
    exhibit?.entrance,
    effect?.picture,
    zooms(message) && speedlinesOf(message, props),
  ];

  if (effect) props.effectSpec(effect.name, effect.misc);
  props.palette(props.character(character).chat);
  props.packChatbox(props.character(character).chat);
  if (typeof talking !== 'string')
    props.facts.clip(props.outro(character, emote, talking.clip), 'speculative');

  const { preanim: onPreanim, talk, idle: onIdle } = message.frameSounds;
  const sounds = [
    bubble && knowsSpeaker ? bubble.voice : undefined,
    // Without the char.ini, the default blips would be fetched for nothing.
    knowsSpeaker || message.blips !== '' ? blipOf(message, props) : undefined,
    emoteSoundOf(message, props),
    exhibit?.sound,
    effect?.sound,
    ...[...onPreanim, ...talk, ...onIdle]
      .slice(0, PREFETCHED_FRAME_SOUNDS)
      .map(({ value }) => props.sfx(value)),
  ].filter((sound) => sound !== undefined);
  for (const sound of sounds) props.facts.warm(sound, props.urgency);

  const set = typeof scenery === 'string' ? [] : [scenery.scene, scenery.desk];
  const pictures = [bubble?.bubble, preanim, talking, idle, ...set, ...companions, ...extras];
  const coming = [
    ...(talking === 'pending' ? [props.spriteRef(character, emote, 'talking')] : []),
    ...(idle === 'pending' && !speaks ? [props.spriteRef(character, emote, 'idle')] : []),
    ...others
      .filter((_, index) => companions[index] === 'pending')
      .map((other) => props.spriteRef(other.character, other.emote, 'idle')),
  ];
  return {
    shout: bubble !== undefined && (bubble.bubble === 'pending' || !knowsSpeaker),
    preanim: preanim === 'pending',
    essentials: scenery === 'pending' || (idle === 'pending' && typeof talking === 'string'),
    trimmings:
      pictures.includes('pending') ||
      !knowsSpeaker ||
      (typeof scenery !== 'string' && !scenery.final) ||
      props.themeIni('chat_config.ini').pending,
    pictures: [...coming, ...pictures.flatMap((picture) => (typeof picture === 'object' ? picture.ref : []))],
    sounds,
  };
}
