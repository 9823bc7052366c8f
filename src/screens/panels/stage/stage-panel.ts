import { schema } from '../../../client/settings/schema.js';
import { t } from '../../../common/i18n.js';
import { centered, fitted, inset, rect, type Rect } from '../../../common/rect.js';
import { BLACK } from '../../../gfx/color.js';
import { textWidth } from '../../../gfx/text/draw.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut, middle } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { badge, label } from '../../../ui/widgets/text.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { penaltyBar, timerText } from '../../shared/stage/gauges.js';
import { trackTitle } from '../../shared/stage/names.js';
import { queueActions } from './actions.js';
import { Downloads } from './downloads/downloads.js';
import { JudgeControls } from './judge.js';
import { drawViewport } from './viewport.js';

type Context = ServerParts<'visit' | 'art' | 'commands' | 'dialogs' | 'settings'>;

export const STATUS_HEIGHT = 36;
const JUDGE_HEIGHT = size.control + space.s;

/** The viewport, under a strip with the area, the track, the timers and the penalty bars. */
export class StagePanel implements Panel {
  readonly id = 'stage';
  readonly icon = icons.scales;
  readonly bare = true;
  readonly flush = true;
  readonly least = { width: 320, height: 220 };
  readonly judge: JudgeControls;
  readonly downloads: Downloads;

  constructor(private readonly context: Context) {
    this.judge = new JudgeControls(context);
    this.downloads = new Downloads(context.services, context.visit.court.library);
  }

  get title(): string {
    return t('Stage');
  }

  offer(ui: Ui): void {
    const { commands } = this.context.services;
    const { playback } = this.context.visit.court;
    this.judge.offer(ui);
    this.downloads.offer(ui);
    if (commands.invoked(ui, queueActions.catchUp)) playback.catchUp();
    if (commands.invoked(ui, queueActions.skip)) playback.skipOne();
  }

  draw(ui: Ui, area: Rect): void {
    const cut = new Cut(area);
    this.#drawStatus(ui, inset(cut.top(STATUS_HEIGHT), space.m, 0));
    if (this.judge.shown) this.judge.draw(ui, inset(cut.bottom(JUDGE_HEIGHT), space.s, 6));
    else cut.bottom(space.s - 1);
    const zoom = this.context.services.settings.get(schema.look.viewportZoom) / 100;
    const room = inset(cut.rest, space.s - 1, 0);
    const most = fitted(room, 4, 3);
    const { x, y, w, h } = centered(room, most.w * zoom, most.h * zoom);
    const viewport = rect(Math.round(x), Math.round(y), Math.round(w), Math.round(h));
    ui.painter.fill(viewport, BLACK);
    drawViewport(ui, viewport, this.context);
  }

  #drawStatus(ui: Ui, area: Rect): void {
    const { color, font } = ui.theme;
    const { areas, area: here, track, penalties, timers } = this.context.visit.court.session;
    const strip = new Cut(area, space.s);
    const barWidth = area.w > 520 ? 89 : 49;
    penaltyBar(ui, middle(strip.right(barWidth), 8), 'prosecution', penalties.prosecution);
    penaltyBar(ui, middle(strip.right(barWidth, space.m), 8), 'defense', penalties.defense);
    for (const timer of timers.filter(({ visible }) => visible).reverse()) {
      const text = timerText(ui, timer);
      // Sized for the widest digits, so that the strip does not jiggle as it counts.
      const width = textWidth(text.replace(/\d/g, '0'), font.smallStrong) + space.l;
      badge(ui, strip.right(width, space.xs), text, timer.endsAt === null ? color.muted : color.accent);
    }
    this.downloads.draw(ui, (width) => strip.right(width));

    strip.left(label(ui, strip.rest, areas[here]?.name ?? '', { font: font.strong }), space.m);
    if (track === '' || strip.rest.w < 60) return;
    drawIcon(ui.painter, icons.music, strip.left(14, 6), color.faint, { size: 14 });
    label(ui, strip.rest, trackTitle(track), { font: font.small, color: color.muted });
  }
}
