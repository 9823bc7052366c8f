import { clamp, type Rect } from '../../../common/rect.js';
import { space } from '../../../ui/theme.js';
import { STATUS_HEIGHT } from '../../panels/stage/stage-panel.js';
import { GUTTER } from './dock/places.js';
import { panelsIn, type Arrangement, type DockNode } from './dock/tree.js';

const OWN_PLACES = ['floor', 'stage', 'speak'];
const BESIDE = { share: 0.38, least: 320, most: 900 };

/** For an investigation: the floor in the main place, and beside it the stage, over all the player's other panels. */
export function floorFirst({ root, hidden }: Arrangement, { w, h }: Rect): Arrangement {
  const beside = clamp(w * BESIDE.share, BESIDE.least, BESIDE.most);
  const stage = Math.min(((beside - 2 * space.s) * 3) / 4 + STATUS_HEIGHT + space.s, h * 0.62);
  const column = (top: string, height: number, under: readonly string[]): DockNode => ({
    direction: 'column',
    ratio: height / (h - GUTTER),
    first: { panels: [top] },
    second: { panels: under },
  });
  const others = panelsIn(root).filter((id) => !OWN_PLACES.includes(id));
  return {
    // The speaking controls keep their least height, which the dock sees to.
    root: {
      direction: 'row',
      ratio: 1 - beside / (w - GUTTER),
      first: column('floor', h * 0.84, ['speak']),
      second: column('stage', stage, others),
    },
    hidden: hidden.filter((id) => id !== 'floor' && id !== 'stage'),
  };
}
