import { clamp, type Rect } from '../../../common/rect.js';
import { space } from '../../../ui/theme.js';
import { PANEL_IDS, PANELS } from '../../panels/list.js';
import { STATUS_HEIGHT } from '../../panels/stage/stage-panel.js';
import type { Home } from '../../shared/courtroom/panel.js';
import { GUTTER } from './dock/places.js';
import type { Arrangement, DockNode } from './dock/tree.js';

const group = (...homes: Home[]): DockNode => ({
  panels: homes.flatMap((home) => PANEL_IDS.filter((id) => PANELS[id].home === home)),
});
const row = (ratio: number, first: DockNode, second: DockNode): DockNode => ({
  direction: 'row',
  ratio,
  first,
  second,
});
const column = (ratio: number, first: DockNode, second: DockNode): DockNode => ({
  direction: 'column',
  ratio,
  first,
  second,
});

/** Beside the stage, this much room takes two columns of panels, each with space for a row of tabs. */
const TWO_COLUMNS = 1000;
/** The least holds the input, the shouts and one row of emotes. */
const SPEAKING = { share: 0.17, least: 144, most: 330 };
const LEAST_BESIDE = 300;
const LEAST_STAGE_WIDTH = 460;

/** The stage as large as a 4:3 picture can be over the speaking controls, and the rest beside it. */
export function defaultArrangement({ w, h }: Rect): Arrangement {
  const frame = { width: 2 * space.s, height: STATUS_HEIGHT + space.s + 1 };
  const speaking = clamp(h * SPEAKING.share, SPEAKING.least, SPEAKING.most);
  const tallest = ((h - GUTTER - speaking - frame.height) * 4) / 3 + frame.width;
  const width = Math.min(Math.max(tallest, LEAST_STAGE_WIDTH), w * 0.62, w - LEAST_BESIDE);
  const height = ((Math.min(width, tallest) - frame.width) * 3) / 4 + frame.height;
  const court = column(height / (h - GUTTER), group('stage'), group('speak'));
  const beside =
    w - width >= TWO_COLUMNS
      ? row(0.52, column(0.55, group('log'), group('chat')), column(0.5, group('record'), group('lists')))
      : column(0.52, group('log', 'record'), group('chat', 'lists'));
  return { root: row(width / (w - GUTTER), court, beside), hidden: [] };
}
