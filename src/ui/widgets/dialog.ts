import { t } from '../../common/i18n.js';
import { inset, rect, type Rect } from '../../common/rect.js';
import { paragraphLayout } from '../../gfx/text/draw.js';
import { icons } from '../icons.js';
import { Cut } from '../layout.js';
import { size, space } from '../theme.js';
import type { Ui } from '../ui.js';
import { iconButton, type RowButton } from './button.js';
import { buttonRow } from './items.js';
import type { Item } from './rows.js';
import { scrollArea } from './scroll.js';
import { floatingPanel } from './surfaces.js';
import { label, paragraph } from './text.js';

const PADDING = 20;
const LEAST_BUTTON_WIDTH = 84;
const HEADER = size.control + space.m;

/** The size of the content. It gets less if the window is small. */
export interface DialogSize {
  readonly width: number;
  readonly height: number;
}

/**
 * A titled card in the middle of the window; nothing under it takes input. Call it while it is open.
 * Returns true when Escape or its close button dismisses it.
 */
export function dialog(ui: Ui, title: string, content: DialogSize, draw: (area: Rect) => void): boolean {
  const { bounds, theme } = ui;
  const w = Math.min(content.width + 2 * PADDING, bounds.w - 2 * space.l);
  const h = Math.min(content.height + HEADER + PADDING + space.l, bounds.h - 2 * space.l);
  const area = rect(Math.round((bounds.w - w) / 2), Math.round((bounds.h - h) / 2), w, h);
  return ui.overlay('modal', () =>
    ui.scope(title, () => {
      ui.widget(bounds, { role: 'surface', label: '', key: 'veil' });
      ui.painter.fill(bounds, theme.color.veil);
      floatingPanel(ui, area, title);
      const cut = new Cut(inset(area, PADDING, space.l));
      cut.bottom(PADDING - space.l);
      const header = new Cut(cut.top(size.control, space.m));
      const close = header.right(size.control);
      label(ui, header.rest, title, { font: theme.font.title });
      draw(cut.rest);
      return iconButton(ui, close, t('Close'), icons.close) || ui.key('escape');
    }),
  );
}

/** Cuts a row off the bottom of a dialog and lays the buttons out against its right edge, after a `noteItem`. */
export function dialogButtons(ui: Ui, content: Cut, buttons: readonly RowButton[], note?: Item): void {
  buttonRow(ui, content.bottom(size.control, space.l), buttons, LEAST_BUTTON_WIDTH, note);
}

/** The same button, which also does something else, such as close its dialog. */
export function followedBy(it: RowButton, then: () => void): RowButton {
  return {
    ...it,
    run() {
      it.run();
      then();
    },
  };
}

/** A dialog of words and buttons, with the focus on the first. Returns true when any of them closes it. */
export function messageDialog(ui: Ui, title: string, text: string, buttons: readonly RowButton[]): boolean {
  const width = 420;
  const height = paragraphLayout(text, ui.theme.font.body, width).height + space.l + size.control;
  const answer = { given: false };
  const closing = buttons.map((it) => followedBy(it, () => (answer.given = true)));
  const dismissed = dialog(ui, title, { width, height }, (area) => {
    if (ui.appeared('focus') && buttons[0]) ui.focusOn(buttons[0].label);
    const cut = new Cut(area);
    dialogButtons(ui, cut, closing);
    scrollArea(ui, cut.rest, t('Message'), (page) =>
      paragraph(ui, page, text, { color: ui.theme.color.muted }),
    );
  });
  return dismissed || answer.given;
}
