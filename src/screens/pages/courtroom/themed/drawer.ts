import { t } from '../../../../common/i18n.js';
import { clamp, inset, rect, type Rect } from '../../../../common/rect.js';
import { icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { iconButton } from '../../../../ui/widgets/button.js';
import { panel as card } from '../../../../ui/widgets/surfaces.js';
import { label } from '../../../../ui/widgets/text.js';
import { speakingIcons } from '../../../panels/speak/icons.js';
import { characterActions } from '../../../shared/actions/character-actions.js';
import type { Panel } from '../../../shared/courtroom/panel.js';
import type { Services } from '../../../shared/window/services.js';
import type { CourtFeatures } from '../features.js';

const WIDTH = { least: 280, most: 440, share: 0.3, floorShare: 0.5 };
/** Rather than shrink the theme past this, where its controls are too small to use, a panel lies over it. */
const LEAST_THEME_WIDTH = 640;

/** A rail beside the theme, from which Assize's own panels open. The theme shrinks to leave them room. */
export class Drawer {
  /** The id of the panel that is open. */
  open: string | undefined;
  /** The panel that has opened itself, and so closes itself. */
  #leader: string | undefined;

  constructor(
    private readonly services: Pick<Services, 'commands'>,
    private readonly features: CourtFeatures,
  ) {}

  /** Cuts what it needs off `page`, and gives the function that draws it, to call after the theme for Tab's sake. */
  reserve(page: Cut): (ui: Ui) => void {
    const panels = this.features.available.filter(({ id }) => id !== 'stage' && id !== 'speak');
    const leader = panels.find(({ leading }) => leading)?.id;
    if (leader !== this.#leader && (leader || this.open === this.#leader)) this.open = leader;
    this.#leader = leader;
    const open = panels.find(({ id }) => id === this.open);
    const rail = page.right(size.control + 2 * space.xs);
    const { w } = page.rest;
    const width =
      open?.id === 'floor' ? w * WIDTH.floorShare : clamp(w * WIDTH.share, WIDTH.least, WIDTH.most);
    const from = w - width < LEAST_THEME_WIDTH && !open?.besideStage ? new Cut(page.rest) : page;
    const area = open && from.right(Math.round(width), space.xs);
    return (ui) => {
      ui.scope('rail', () => this.#drawRail(ui, inset(rail, space.xs, 0), panels));
      if (area) ui.scope('drawer', () => this.#drawPanel(ui, { ...area, h: area.h - space.xs }, open));
    };
  }

  #drawRail(ui: Ui, area: Rect, panels: readonly Panel[]): void {
    const cut = new Cut(area, space.xs);
    const { stage, speak } = this.features.panels;
    for (const { id, title, icon, marked } of panels) {
      const selected = id === this.open;
      const name = t('{panel} panel', { panel: title });
      const place = cut.top(size.control);
      if (iconButton(ui, place, name, icon, { selected })) this.open = selected ? undefined : id;
      if (marked) ui.painter.fill(rect(place.x + place.w - 8, place.y + 2, 6, 6), ui.theme.color.accent, 3);
    }
    if (!speak.speaker.spectating) this.#drawSpeakingTools(ui, cut);
    for (const mark of stage.downloads.items(ui)) mark.draw(cut.bottom(size.control), false);
  }

  #drawSpeakingTools(ui: Ui, cut: Cut): void {
    const { speaker } = this.features.panels.speak;
    cut.top(space.s);
    if (iconButton(ui, cut.top(size.control), t('Wardrobe'), speakingIcons.hanger)) {
      this.services.commands.choose(ui, characterActions.wardrobe);
    }
    const more = cut.top(size.control);
    speaker.anchors.set('more', more);
    if (iconButton(ui, more, t('More controls'), icons.more)) speaker.open('more');
  }

  #drawPanel(ui: Ui, area: Rect, panel: Panel): void {
    ui.widget(area, { role: 'surface', label: '' });
    card(ui, area);
    const cut = new Cut(area);
    const head = new Cut(inset(cut.top(size.large), space.xs));
    if (iconButton(ui, head.right(size.control), t('Close the panel'), icons.close)) this.open = undefined;
    label(ui, inset(head.rest, space.s, 0), panel.title, { font: ui.theme.font.strong });
    const body = inset(cut.rest, panel.flush ? 1 : space.s);
    ui.painter.clipped(cut.rest, () => ui.scope(panel.id, () => panel.draw(ui, body)));
  }
}
