import type { Id } from '../../../case/case.js';
import type { Rect } from '../../../common/rect.js';
import type { Icon } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';

/** A row of the outline, and what it shows. */
export interface Page {
  /** The author is here when `editor.at` is this, or is something that it `holds`. */
  readonly id: Id;
  readonly label: string;
  readonly icon: Icon;
  readonly count?: number;
  /** Shows its count as a warning. */
  readonly alarming?: boolean;
  /** Draws a line above it. */
  readonly separated?: boolean;
  /** Where a click on its row leads, if not to `id`. */
  readonly start?: Id | undefined;
  holds?(id: Id): boolean;
  menu?(): readonly MenuItem[];
  draw(ui: Ui, area: Rect): void;
}
