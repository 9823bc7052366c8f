import type { LinkStatus } from '../../../client/visit/link.js';
import { endingText } from '../../../client/visit/notice.js';
import { t } from '../../../common/i18n.js';
import { centered, inset, type Rect } from '../../../common/rect.js';
import { fade } from '../../../gfx/color.js';
import { paragraphLayout } from '../../../gfx/text/draw.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { column, Cut, middle } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button, buttonWidth } from '../../../ui/widgets/button.js';
import { panel, progressBar } from '../../../ui/widgets/surfaces.js';
import { label, paragraph } from '../../../ui/widgets/text.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';

type Context = ServerParts<'visit'>;

const CARD_WIDTH = 420;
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
  const buttons = centered(cut.bottom(size.control), 240, size.control);
  if (!failed) progressBar(ui, centered(cut.rest, 240, 4), PROGRESS[visit.court.session.phase]);
  if (failed && button(ui, column(buttons, 0, 2, space.s), t('Try again'), { kind: 'primary' }))
    visit.link.connect();
  const last = failed ? column(buttons, 1, 2, space.s) : centered(buttons, 116, size.control);
  if (button(ui, last, failed ? t('Close') : t('Cancel'))) leave();
}

/** A strip over the courtroom while the connection is down. Returns the room that is left. */
export function connectionBanner(ui: Ui, area: Rect, { visit: { link } }: Context): Rect {
  const { status } = link;
  if (status.state === 'online') return area;
  const { color, font, radius } = ui.theme;
  const text = statusText(ui, status);
  const width = area.w - 320;
  const page = new Cut(area);
  const height = Math.min(paragraphLayout(text, font.body, width).height, area.h / 3);
  const strip = inset(page.top(height + 2 * space.m, space.s), space.s, 0);
  const tint = status.state === 'ended' ? color.danger : color.accent;
  ui.painter.fill(strip, fade(tint, 0.14), radius);
  ui.painter.stroke(strip, fade(tint, 0.5), radius);

  const cut = new Cut(inset(strip, space.s, space.m), space.s);
  drawIcon(ui.painter, icons.alert, cut.left(24), tint);
  ui.painter.clipped(cut.rest, () => paragraph(ui, { ...cut.rest, w: width }, text));
  const action = (name: string): boolean => button(ui, middle(cut.right(buttonWidth(ui, name)), 28), name);
  if (status.state === 'waiting' && action(t('Stop trying'))) link.leave();
  if (status.state !== 'connecting' && action(t('Reconnect'))) link.connect();
  return page.rest;
}

function statusText(ui: Ui, status: LinkStatus): string {
  if (!('ending' in status)) return status.state === 'left' ? t('You are disconnected.') : t('Reconnecting…');
  const reason = endingText(status.ending).slice(0, MOST_TEXT);
  if (status.state === 'ended') return reason;
  const seconds = Math.max(1, Math.ceil((status.retryAt - ui.now) / 1000));
  if (seconds > 1) ui.requestFrame(status.retryAt - (seconds - 1) * 1000);
  return t('{reason} Reconnecting in {seconds} s.', { reason, seconds });
}
