import { t } from '../../../common/i18n.js';
import { shortened } from '../../../common/long-lines.js';
import { inset, shift, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem, type ButtonSpec } from '../../../ui/widgets/items.js';
import { linkedText } from '../../../ui/widgets/linked-text.js';
import { layRow, type Item } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { well } from '../../../ui/widgets/surfaces.js';
import { label, paragraph } from '../../../ui/widgets/text.js';
import { openLink } from '../../shared/window/links.js';
import type { ServerDesk } from './server-desk.js';
import type { ServerRow } from './server-rows.js';

/** Anyone can advertise a server, and shaping a description of megabytes would stall the window. */
const DESCRIPTION_LIMIT = 6000;
const WIDE = 440;

/** The chosen server: its description with links, and the buttons to join, star and edit it. */
export function serverDetails(ui: Ui, area: Rect, desk: ServerDesk, row: ServerRow): void {
  const { color, font } = ui.theme;
  const { address, players, location } = row;
  well(ui, area);
  const cut = new Cut(inset(area, space.l), space.m);
  const heading = new Cut(cut.top(44), space.m);
  const buttons = area.w > WIDE ? heading.right(200) : cut.bottom(size.large);

  label(ui, heading.top(24, 0), row.name, { font: font.title });
  const facts = players === undefined ? location : t('{players} online · {location}', { players, location });
  label(ui, heading.rest, facts, { font: font.small, color: color.muted });
  drawButtons(ui, new Cut(buttons).top(size.large), desk, row);
  ui.scope(row.key, () =>
    scrollArea(ui, cut.rest, t('About this server'), (page) => {
      const top =
        typeof address === 'string' ? paragraph(ui, page, address, { color: color.danger }) + space.m : 0;
      const rest = shift(page, 0, top);
      if (row.description === '')
        return top + paragraph(ui, rest, t('No description.'), { color: color.faint });
      const text = shortened(row.description, DESCRIPTION_LIMIT);
      return (
        top + linkedText(ui, rest, text, { lineHeight: 1.5, follow: (url) => openLink(desk.services, url) })
      );
    }),
  );
}

function drawButtons(ui: Ui, area: Rect, desk: ServerDesk, row: ServerRow): void {
  const { contact } = row;
  const disabled = typeof row.address === 'string';
  const square = (spec: ButtonSpec): Item => buttonItem(ui, { ...spec, iconOnly: true }, { size: area.h });
  layRow(ui, area, [
    buttonItem(
      ui,
      { label: t('Join'), kind: 'primary', icon: icons.door, disabled, run: () => desk.join(row) },
      { grow: 1 },
    ),
    square({
      label: contact ? t('Remove from phone book') : t('Save to phone book'),
      key: 'star',
      icon: icons.star,
      filled: !!contact,
      tint: contact && ui.theme.color.accent,
      run: () => desk.toggleStar(row),
    }),
    contact && square({ label: t('Edit server'), icon: icons.edit, run: () => desk.edit(contact) }),
  ]);
}
