import { NO_OFFSET, type Offset, type PairRequest, type Shout } from '../../protocol/ic-message.js';

/** Everything that the player has set for their next IC message. */
export interface Draft {
  readonly text: string;
  /** A place in the char.ini's `emotes`. */
  readonly emote: number;
  /** Speaks with no sprite. */
  readonly narrator: boolean;
  /** '' is the character's own. */
  readonly side: string;
  readonly color: number;
  /** '' is the character's own. */
  readonly showname: string;
  readonly pre: boolean;
  readonly immediate: boolean;
  readonly flip: boolean;
  readonly additive: boolean;
  readonly screenshake: boolean;
  readonly realization: boolean;
  readonly slide: boolean;
  readonly shout: Shout | null;
  /** The `index` of the evidence to present. */
  readonly evidence: number | null;
  /** Null is the emote's own sound, and '' is silence. */
  readonly sfx: string | null;
  /** A sticky effect stays selected after sending. */
  readonly effect: { readonly name: string; readonly sound: string; readonly sticky: boolean } | null;
  readonly pair: PairRequest | null;
  readonly offset: Offset;
}

export const EMPTY_DRAFT: Draft = {
  text: '',
  emote: 0,
  narrator: false,
  side: '',
  color: 0,
  showname: '',
  pre: false,
  immediate: false,
  flip: false,
  additive: false,
  screenshake: false,
  realization: false,
  slide: false,
  shout: null,
  evidence: null,
  sfx: null,
  effect: null,
  pair: null,
  offset: NO_OFFSET,
};

/** Which choices outlast the line that they were made for. */
export interface Keeps {
  readonly pre: boolean;
  readonly effect: boolean;
}

export const KEEPS_NOTHING: Keeps = { pre: false, effect: false };

/** An additive line opens with a space, which the player may delete to go on in the middle of a word. */
export function spacedFor(additive: boolean, text: string): string {
  return (additive ? ' ' : '') + text.replace(/^ /, '');
}

/** What is left of `draft` once `sent` is delivered. Whatever the player has changed meanwhile is kept. */
export function draftAfterDelivery(draft: Draft, sent: Draft, keeps: Keeps): Draft {
  const rest = draft.text.startsWith(sent.text) ? draft.text.slice(sent.text.length) : draft.text;
  const isFresh = rest === '' || rest !== draft.text;
  const spent = <K extends keyof Draft>(key: K): Draft[K] =>
    draft[key] === sent[key] ? EMPTY_DRAFT[key] : draft[key];
  return {
    ...draft,
    text: draft.additive && isFresh ? spacedFor(true, rest) : rest,
    pre: draft.emote === sent.emote && !keeps.pre ? spent('pre') : draft.pre,
    screenshake: spent('screenshake'),
    realization: spent('realization'),
    slide: spent('slide'),
    shout: spent('shout'),
    evidence: spent('evidence'),
    sfx: spent('sfx'),
    effect: keeps.effect || draft.effect?.sticky ? draft.effect : spent('effect'),
  };
}
