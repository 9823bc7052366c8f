import type { Rect } from '../../../common/rect.js';
import type { Icon } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';

/** Something that the dock can place. */
export interface Panel {
  /** Stored with the player's layout, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly icon: Icon;
  /** Has no tab while it is alone in its place. */
  readonly bare?: boolean;
  /** Draws to the edge of its card, without padding. */
  readonly flush?: boolean;
  /** Has something new that the player has not seen. */
  readonly marked?: boolean;
  readonly least?: { readonly width: number; readonly height: number };
  /** The player has asked for it by its key, so it may take the keyboard when it is next drawn. */
  focus?(): void;
  draw(ui: Ui, area: Rect): void;
}
