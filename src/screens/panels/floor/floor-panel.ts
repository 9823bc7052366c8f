import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { characterFigures } from './figures.js';
import { FloorView } from './floor-view.js';

/** The floor of a server that has one, as a panel of the courtroom. */
export class FloorPanel implements Panel {
  readonly id = 'floor';
  readonly icon = icons.floor;
  readonly bare = true;
  readonly flush = true;
  readonly #floor: FloorView;
  #drawn = false;

  constructor({ visit, art, services }: ServerParts<'visit' | 'art' | 'redraw'>) {
    const { events, library } = visit.court;
    this.#floor = new FloorView({
      send: (json) => visit.actions.sendFloor(json),
      figures: characterFigures(art, library),
    });
    events.on('link', ({ state }) => {
      if (state === 'online') this.#floor.watch();
    });
    events.on('floor', ({ payload }) => {
      const appeared = !this.available;
      // Bots and pets never stop, so a floor that is out of sight must not wake the window.
      if (this.#floor.receive(payload, performance.now()) && (this.#drawn || appeared)) services.redraw();
      this.#drawn = false;
    });
  }

  get title(): string {
    return t('Floor');
  }

  get available(): boolean {
    return this.#floor.available;
  }

  draw(ui: Ui, area: Rect): void {
    this.#drawn = true;
    this.#floor.draw(ui, area);
  }
}
