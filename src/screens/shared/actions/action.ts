import type { Icon } from '../../../ui/icons.js';

export type MenuName = 'app' | 'court' | 'speak' | 'view';

/** Something the player can do from the palette, and perhaps from a menu or a key. */
export interface Action {
  /** Stored with the player's key bindings, so it never changes. */
  readonly id: string;
  /** Marked with `msg`. */
  readonly label: string;
  readonly menu?: MenuName;
  /** The default key, as `chordOf` spells it. */
  readonly chord?: string;
  readonly icon?: Icon;
}

/** A feature's actions, in the order that menus show them. */
export type ActionGroup = Readonly<Record<string, Action>>;
