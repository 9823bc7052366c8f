// What the stage shows at one moment, as plain data that fits a viewport of any size.
import type { AssetRef } from '../../content/asset-ref.js';
import type { Alignment } from '../../content/markup.js';
import type { Scaling } from '../../content/scaling.js';
import type { Rgb } from '../../content/text-colors.js';
import type { ThemeChoice } from '../../content/theme-chain.js';
import type { Offset } from '../../protocol/ic-message.js';

/** A displacement in viewport heights, from a shake or the camera. */
export interface Drift {
  readonly x: number;
  readonly y: number;
}

export const NO_DRIFT: Drift = { x: 0, y: 0 };

export type Role =
  | 'scene'
  | 'speedlines'
  | 'speaker'
  | 'partner'
  | 'third'
  | 'leaving'
  | 'desk'
  | 'effect'
  | 'flash'
  | 'evidence'
  | 'sticker'
  | 'badge'
  | 'banner'
  | 'shout';

/** A picture scaled to the viewport's height and centred in it, or else stretched over it. */
export interface Layer {
  readonly role: Role;
  readonly ref: AssetRef;
  readonly frame: number;
  readonly scaling: Scaling;
  readonly stretch: boolean;
  readonly flip: boolean;
  readonly offset: Offset;
  readonly drift: Drift;
}

export interface ColoredText {
  readonly text: string;
  readonly rgb: Rgb;
}

export interface Chat {
  /** False before the text starts and for a blank post, when only themes with `chatbox_always_show` draw the box. */
  readonly open: boolean;
  readonly showname: string;
  readonly spans: readonly ColoredText[];
  readonly align: Alignment;
  /** How much of the spans' text shows, in UTF-16 units. It always ends on a whole grapheme. */
  readonly revealed: number;
  /** When the arrow appeared, or null while there is none. */
  readonly arrowSince: number | null;
  /** The speaker's misc pack, font and size in points, where they have their own. */
  readonly misc: string;
  readonly font: string | undefined;
  readonly fontSize: number | undefined;
  /** The pack's chatbox picture, once it has landed. */
  readonly box: AssetRef | null;
  readonly sticker: Layer | null;
  /** Of the box; the text stays still. */
  readonly drift: Drift;
}

/** Drawn in the order of these fields. */
export interface Scene {
  readonly back: readonly Layer[];
  readonly evidence: { readonly ref: AssetRef; readonly side: 'left' | 'right' } | null;
  readonly over: readonly Layer[];
  readonly chat: Chat | null;
  readonly front: readonly Layer[];

  readonly theme: ThemeChoice;
  readonly time: number;
  /** When the scene will next differ, unless a packet or an asset comes first. Infinity when it is still. */
  readonly changesAt: number;
  /** Pictures that are about to be drawn, and are worth decoding now. */
  readonly upcoming: readonly AssetRef[];
}
