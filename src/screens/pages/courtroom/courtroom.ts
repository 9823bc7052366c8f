import { schema } from '../../../client/settings/schema.js';
import { t } from '../../../common/i18n.js';
import { fitted, rect, type Rect } from '../../../common/rect.js';
import { BLACK } from '../../../gfx/color.js';
import { icons } from '../../../ui/icons.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { PANELS, PANEL_IDS } from '../../panels/list.js';
import { drawViewport } from '../../panels/stage/viewport.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerContext } from '../../shared/courtroom/parts.js';
import { courtroomActions } from './actions.js';
import { type PanelClasses, CourtFeatures } from './features.js';
import { OwnLayout } from './own-layout.js';
import { ThemedCourtroom } from './themed/themed-courtroom.js';

/** Chooses how a server's features are shown: character select, theatre, an AO2 theme or our own layout. */
export class Courtroom {
  readonly features: CourtFeatures;
  readonly themed: ThemedCourtroom;
  theatre = false;
  readonly #layout: OwnLayout;

  constructor(
    private readonly context: ServerContext,
    classes: PanelClasses,
  ) {
    this.features = new CourtFeatures(context, classes);
    this.themed = new ThemedCourtroom(context, this.features);
    this.#layout = new OwnLayout(context.services);
  }

  reveal(panel: string): void {
    this.theatre = false;
    (this.themed.active ? this.themed : this.#layout).reveal(panel);
  }

  draw(ui: Ui, area: Rect): void {
    this.#offerActions(ui);
    const { features, themed } = this;
    if (features.characters.shown && themed.active) themed.drawCharacterSelect(ui, area);
    else if (features.characters.shown) features.characters.draw(ui, area);
    else if (this.theatre) this.#drawTheatre(ui, area);
    else if (themed.active) themed.draw(ui, area);
    else this.#layout.draw(ui, area, features.available);
  }

  async close(): Promise<void> {
    this.themed.close();
    await Promise.all(this.features.all.map(async (feature) => feature.close?.()));
  }

  #offerActions(ui: Ui): void {
    const { commands } = this.context.services;
    for (const feature of this.features.all) feature.offer?.(ui);
    this.themed.offer(ui);
    if (commands.invoked(ui, courtroomActions.theatre, this.theatre)) this.theatre = !this.theatre;
    for (const id of PANEL_IDS) {
      const panel: Panel = this.features.panels[id];
      if (panel.available === false || !commands.invoked(ui, PANELS[id].show)) continue;
      this.reveal(id);
      panel.focus?.();
      if (this.context.services.settings.get(schema.access.speech)) ui.focus.enter(`${ui.idOf(id)}/`);
    }
  }

  #drawTheatre(ui: Ui, area: Rect): void {
    ui.painter.fill(area, BLACK);
    const viewport = fitted(area, 4, 3);
    drawViewport(ui, viewport, this.context, this.themed.lookFor(viewport));
    const corner = rect(area.x + space.s, area.y + space.s, size.control, size.control);
    if (iconButton(ui, corner, t('Leave theatre mode'), icons.close) || ui.key('escape'))
      this.theatre = false;
  }
}
