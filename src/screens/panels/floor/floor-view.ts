import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import type { FloorCommand } from '../../../room/commands.js';
import { icons } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { emptyState } from '../../../ui/widgets/text.js';
import type { FigureSource } from './figures.js';
import { FloorModel } from './floor-model.js';
import { RoomScreen } from './room-screen.js';
import { Sprites } from './sprites.js';

export interface FloorViewOptions {
  /** Sends the one field of a FLOOR packet. */
  readonly send: (json: string) => void;
  readonly figures: FigureSource;
}

/** The floor of whichever area the player is in. It is fed packets whether or not it is on screen. */
export class FloorView {
  readonly model = new FloorModel();
  readonly #sprites = new Sprites();
  #screen: RoomScreen | undefined;

  constructor(private readonly options: FloorViewOptions) {}

  get available(): boolean {
    return this.model.mirror !== undefined || this.model.problem !== undefined;
  }

  /** Opts in. The server answers with a snapshot. */
  watch(): void {
    this.#send({ type: 'watch' });
  }

  /** Returns whether the panel, if it is on screen, needs drawing. */
  receive(json: string, now: number): boolean {
    this.model.receive(json, now);
    return this.available;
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
      this.#screen = new RoomScreen(mirror, this.model, this.#sprites, this.options.figures, this.#send);
    }
    const screen = this.#screen;
    ui.scope('floor', () => screen.draw(ui, area));
  }

  readonly #send = (command: FloorCommand): void => this.options.send(JSON.stringify(command));
}
