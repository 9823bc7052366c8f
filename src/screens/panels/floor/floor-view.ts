import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import type { FloorMessage } from '../../../room/messages.js';
import { icons } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { FloorModel } from './floor-model.js';
import { RoomScreen, SURFACE, type FloorParts } from './room-screen.js';
import { Sprites } from './sprites.js';

/** The floor of whichever area the player is in. It is fed packets whether or not it is on screen. */
export class FloorView {
  readonly model = new FloorModel();
  /** It takes the keyboard when it is next drawn. */
  wantsFocus = false;
  readonly #sprites = new Sprites();
  #screen: RoomScreen | undefined;

  constructor(private readonly parts: FloorParts) {}

  get available(): boolean {
    return this.model.mirror !== undefined || this.model.problem !== undefined;
  }

  /** Opts in. The server answers with a snapshot. */
  watch(): void {
    this.parts.send({ type: 'watch' });
  }

  /** Gives the message's type, unless it cannot be read. */
  receive(json: string, now: number): FloorMessage['type'] | undefined {
    const message = this.model.receive(json, now);
    if (message) this.parts.play.take(message, now);
    return message?.type;
  }

  draw(ui: Ui, area: Rect): void {
    const { mirror, problem } = this.model;
    if (!mirror) {
      panel(ui, area);
      emptyState(
        ui,
        area,
        icons.floor,
        problem ? t('This floor cannot be shown') : t('This area has no floor'),
        problem,
      );
      return;
    }
    if (this.#screen?.mirror !== mirror) {
      this.#screen = new RoomScreen(mirror, this.model, this.#sprites, this.parts);
    }
    const screen = this.#screen;
    ui.scope('floor', () => {
      if (this.wantsFocus) ui.focusOn(SURFACE);
      screen.draw(ui, area);
    });
    this.wantsFocus = false;
  }
}
