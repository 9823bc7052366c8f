import type { LinkStatus } from '../../../client/visit/link/link.js';
import { endingText } from '../../../client/visit/notice.js';
import { t } from '../../../common/i18n.js';
import { centered, inset, type Rect } from '../../../common/rect.js';
import { fade } from '../../../gfx/color.js';
import { paragraphLayout } from '../../../gfx/text/draw.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut, middle } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem } from '../../../ui/widgets/items.js';
import { layRow, rowWidth } from '../../../ui/widgets/rows.js';
import { panel, progressBar } from '../../../ui/widgets/surfaces.js';
import { label, paragraph } from '../../../ui/widgets/text.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { secondsUntil } from '../../shared/window/countdown.js';

type Context = ServerParts<'visit'>;

const CARD_WIDTH = 420;
const WIDE_BUTTON = { grow: 1, most: 116 };
/** The banner's margins, icon and gaps. */
const BANNER_FRAME = 72;
const MOST_TEXT = 600;
const PROGRESS = { greeting: 0.25, loading: 0.6, joined: 0.9 };

/** The whole tab until the server has let the player in. */
export function connectionPage(ui: Ui, area: Rect, { visit }: Context, leave: () => void): void {
  const { color, font } = ui.theme;
  const { status } = visit.link;
  const failed = 'ending' in status;
  const text = failed ? statusText(ui, status) : t('Connecting to {address}', { address: visit.address.url });
  const textHeight = paragraphLayout(text, font.body, CARD_WIDTH - 2 * space.xl, 'center').height;
  const card = centered(area, CARD_WIDTH, 208 + textHeight);
  panel(ui, card);
  const cut = new Cut(inset(card, space.xl), space.m);
  drawIcon(
    ui.painter,
    failed ? icons.alert : icons.scales,
    cut.top(48),
    failed ? color.danger : color.accent,
    { size: 44 },
  );
  label(ui, cut.top(24, space.xs), visit.name, { font: font.title, align: 'center' });
  paragraph(ui, cut.top(textHeight), text, { color: color.muted, align: 'center' });
  const buttons = cut.bottom(size.control);
  if (!failed) progressBar(ui, centered(cut.rest, 240, 4), PROGRESS[visit.court.session.phase]);
  const items = [
    failed &&
      buttonItem(
        ui,
        { label: t('Try again'), kind: 'primary', run: () => visit.link.connect() },
        WIDE_BUTTON,
      ),
    buttonItem(ui, { label: failed ? t('Close') : t('Cancel'), run: leave }, WIDE_BUTTON),
  ];
  layRow(ui, buttons, items, { align: 'center' });
}

/** A strip over the courtroom while the connection is down. Returns the room that is left. */
export function connectionBanner(ui: Ui, area: Rect, { visit: { link } }: Context): Rect {
  const { status } = link;
  if (status.state === 'online') return area;
  const { color, font, radius } = ui.theme;
  const text = statusText(ui, status);
  const buttons = [
    status.state !== 'connecting' && buttonItem(ui, { label: t('Reconnect'), run: () => link.connect() }),
    status.state === 'waiting' && buttonItem(ui, { label: t('Stop trying'), run: () => link.leave() }),
  ];
  const width = area.w - rowWidth(buttons) - BANNER_FRAME;
  const page = new Cut(area);
  const height = Math.min(paragraphLayout(text, font.body, width).height, area.h / 3);
  const strip = inset(page.top(height + 2 * space.m, space.s), space.s, 0);
  const tint = status.state === 'ended' ? color.danger : color.accent;
  ui.painter.fill(strip, fade(tint, 0.14), radius);
  ui.painter.stroke(strip, fade(tint, 0.5), radius);

  const cut = new Cut(inset(strip, space.s, space.m), space.s);
  drawIcon(ui.painter, icons.alert, cut.left(24), tint);
  ui.painter.clipped(cut.rest, () => paragraph(ui, { ...cut.rest, w: width }, text));
  layRow(ui, middle(cut.rest, 28), buttons, { align: 'right' });
  return page.rest;
}

function statusText(ui: Ui, status: LinkStatus): string {
  if (!('ending' in status)) return status.state === 'left' ? t('You are disconnected.') : t('Reconnecting…');
  const reason = endingText(status.ending).slice(0, MOST_TEXT);
  if (status.state === 'ended') return reason;
  const seconds = Math.max(1, secondsUntil(ui, status.retryAt));
  return t('{reason} Reconnecting in {seconds} s.', { reason, seconds });
}
