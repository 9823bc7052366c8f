import { EXAMPLE_CASE } from '../../../client/files/shipped.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { mix } from '../../../gfx/color.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { focusRing } from '../../../ui/widgets/surfaces.js';
import { label } from '../../../ui/widgets/text.js';
import type { Services } from '../../shared/window/services.js';
import type { Tab } from '../../shared/window/tabs.js';
import { lobbyActions } from './actions.js';
import { Artwork, type Composition } from './artwork.js';

export const EXAMPLE_CARD_HEIGHT = 56;
const CORNER = 10;
const GAVEL: Composition = {
  layers: [{ file: 'cases/missing-gavel/evidence/gavel.png', x: 0, y: 0, width: 1 }],
};

/** The way into the second built-in case. */
export class ExampleCard {
  readonly #picture: Artwork;
  #starting = false;
  #tab: Tab | undefined;

  constructor(private readonly services: Services) {
    this.#picture = new Artwork(services, GAVEL);
  }

  /** Goes back to its tab if that is open. */
  async play(): Promise<void> {
    const { services } = this;
    if (this.#tab && services.tabs.all.includes(this.#tab)) services.tabs.activate(this.#tab);
    else if (!this.#starting) {
      this.#starting = true;
      await this.#start().finally(() => (this.#starting = false));
    }
  }

  draw(ui: Ui, area: Rect): void {
    const { color, font } = ui.theme;
    const title = t(lobbyActions.example.label);
    const response = ui.widget(area, { role: 'button', label: title, cursor: 'hand' });
    const lit = response.hovered || response.ringed;
    ui.painter.fill(area, mix(color.panel, color.accent, lit ? 0.1 : 0), CORNER);
    ui.painter.stroke(area, lit ? color.accent : color.border, CORNER);
    const cut = new Cut(inset(area, space.s), space.s);
    this.#picture.draw(ui, cut.left(cut.rest.h));
    label(ui, cut.top(22, 0), title, { font: { ...font.display, size: 16 } });
    label(ui, cut.rest, t('A mystery to investigate'), { font: font.small, color: color.muted });
    focusRing(ui, area, response, CORNER);
    if (response.clicked) this.services.commands.choose(ui, lobbyActions.example);
  }

  async #start(): Promise<void> {
    const { openCase } = await import('../../../client/cases/open-case.js');
    const { value, art } = await openCase(EXAMPLE_CASE);
    await this.services.rehearse({ value, art, keptAs: 'missing-gavel' });
    this.#tab = this.services.tabs.active;
  }
}
