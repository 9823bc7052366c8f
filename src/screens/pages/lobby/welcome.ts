import { t } from '../../../common/i18n.js';
import { clamp, inset, rect, type Rect } from '../../../common/rect.js';
import { mix } from '../../../gfx/color.js';
import { paragraphLayout } from '../../../gfx/text/draw.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut, middle } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { focusRing } from '../../../ui/widgets/surfaces.js';
import { label, paragraph } from '../../../ui/widgets/text.js';
import type { Services } from '../../shared/window/services.js';
import { lobbyActions } from './actions.js';
import { Artwork, type Composition } from './artwork.js';

const LOGO: Composition = { layers: [{ file: 'icon.png', x: 0, y: 0, width: 1 }] };
const CORNER = 10;
/** Height over width. A short window crops it from the bottom. */
const POSTER_SHAPE = { least: 0.3, most: 0.72 };

const POSTER: Composition = {
  layers: [
    { file: 'practice/background/assize/defenseempty.webp', x: -0.1, y: -0.04, width: 1.2 },
    { file: 'practice/characters/Clover/(a)happy.webp', x: -0.2, y: 0.16, width: 0.76 },
    { file: 'practice/characters/Corvin/(a)normal.webp', x: 0.44, y: 0.14, width: 0.78 },
    { file: 'practice/characters/Vesper/(a)happy.webp', x: 0, y: 0.05, width: 0.96 },
  ],
  clip: (canvas, width, height) => {
    canvas.beginPath();
    canvas.roundRect(0, 0, width, height, [CORNER, CORNER, 0, 0]);
    canvas.clip();
  },
};

/** The wordmark and the card that leads to the practice court. */
export class Welcome {
  readonly #logo: Artwork;
  readonly #poster: Artwork;

  constructor(private readonly services: Pick<Services, 'commands' | 'graphics' | 'redraw'>) {
    this.#logo = new Artwork(services, LOGO);
    this.#poster = new Artwork(services, POSTER);
  }

  drawWordmark(ui: Ui, area: Rect): void {
    const { color, font } = ui.theme;
    const cut = new Cut(area, space.m);
    this.#logo.draw(ui, cut.left(area.h));
    label(ui, cut.top(area.h - 18, 0), 'Assize', { font: { ...font.display, size: 34 } });
    label(ui, cut.rest, t('For Attorney Online 2'), { font: font.small, color: color.muted });
  }

  /** Fits the height of `area` if it can. Returns the height that it takes. */
  drawPracticeCard(ui: Ui, area: Rect): number {
    const { painter } = ui;
    const { color, font } = ui.theme;
    const blurb = t('Learn the controls in a short trial. No connection needed.');
    const textWidth = area.w - 2 * space.l - 44;
    const textHeight = 26 + paragraphLayout(blurb, font.small, textWidth).height;
    const below = textHeight + 2 * space.m + 2;
    const shape = clamp((area.h - below) / area.w, POSTER_SHAPE.least, POSTER_SHAPE.most);
    const poster = { ...area, h: Math.floor(area.w * shape) };
    const card = { ...poster, h: poster.h + below };
    const response = ui.widget(card, { role: 'button', label: t('Practice Court'), cursor: 'hand' });
    const lit = response.hovered || response.ringed;

    painter.fill(card, mix(color.panel, color.accent, lit ? 0.1 : 0), CORNER);
    painter.fill(inset(poster, 1), color.raised, CORNER);
    this.#poster.draw(ui, poster);
    painter.stroke(card, lit ? color.accent : color.border, CORNER);
    const words = new Cut(
      rect(card.x + space.l, poster.y + poster.h + space.m, card.w - 2 * space.l, textHeight),
    );
    const play = middle(words.right(36, space.s), 36);
    label(ui, words.top(26), t('Practice Court'), { font: { ...font.display, size: 19 } });
    paragraph(ui, words.rest, blurb, { font: font.small, color: color.muted });
    painter.fill(play, lit ? color.accent : color.selection, 18);
    drawIcon(painter, icons.play, play, lit ? color.onAccent : color.accent, { size: 16, filled: true });
    focusRing(ui, card, response, CORNER);
    if (response.clicked) this.services.commands.choose(ui, lobbyActions.practice);
    return card.h;
  }
}
