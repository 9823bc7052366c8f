import { schema } from '../../../client/settings/schema.js';
import { t } from '../../../common/i18n.js';
import { centered, fitted, inset, rect, type Rect } from '../../../common/rect.js';
import { BLACK } from '../../../gfx/color.js';
import { PENALTY_BARS } from '../../../protocol/shared-packets.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { fixed, iconItem, nameItem, rowItem, spacer } from '../../../ui/widgets/items.js';
import { layRow, type Item } from '../../../ui/widgets/rows.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { penaltyBar, timerText } from '../../shared/stage/gauges.js';
import { trackTitle } from '../../shared/stage/names.js';
import { clockItem } from '../../shared/window/countdown.js';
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
    const clocks = timers
      .filter(({ visible }) => visible)
      .map((timer) =>
        clockItem(ui, timerText(ui, timer), timer.endsAt === null ? color.muted : color.accent, {
          leaves: 'quietly',
        }),
      );
    // Both widths give each of the ten segments whole points.
    const barWidth = area.w > 520 ? 89 : 49;
    layRow(ui, area, [
      nameItem(ui, areas[here]?.name ?? '', { font: font.strong }, { leaves: 'quietly' }),
      track !== '' && trackItem(ui, trackTitle(track)),
      spacer,
      ...this.downloads.items(ui),
      ...clocks,
      ...PENALTY_BARS.map((bar) =>
        fixed(barWidth, (place) => penaltyBar(ui, place, bar, penalties[bar]), { height: 8 }),
      ),
    ]);
  }
}

function trackItem(ui: Ui, title: string): Item {
  const { color, font } = ui.theme;
  const parts = [
    iconItem(ui, icons.music, color.faint, 14),
    nameItem(ui, title, { font: font.small, color: color.muted }),
  ];
  return rowItem(ui, parts, space.xs, { priority: 'low', leaves: 'quietly' });
}
