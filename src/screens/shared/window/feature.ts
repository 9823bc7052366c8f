import type { Rect } from '../../../common/rect.js';
import type { Ui } from '../../../ui/ui.js';

/** A feature that is there whichever tab is active, to offer its actions or draw over the page. */
export type WindowFeature = (ui: Ui, page: Rect) => void;
