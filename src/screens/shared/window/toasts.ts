import { messageOf } from '../../../common/errors.js';
import { t } from '../../../common/i18n.js';
import { shortened } from '../../../common/long-lines.js';
import { inset, intersection, isEmpty, type Rect } from '../../../common/rect.js';
import { fade } from '../../../gfx/color.js';
import { paragraphLayout } from '../../../gfx/text/draw.js';
import type { TextLayout } from '../../../gfx/text/layout.js';
import type { Font } from '../../../gfx/text/word.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut, middle } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button, buttonWidth, iconButton } from '../../../ui/widgets/button.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { paragraph } from '../../../ui/widgets/text.js';

export interface ToastOptions {
  /** An error stays until it is dismissed. */
  readonly tone?: 'info' | 'success' | 'warning' | 'error';
  /** It takes the place of the last notice on this topic. */
  readonly topic?: string;
  readonly action?: { readonly label: string; run(): void };
}

interface Toast extends ToastOptions {
  readonly text: string;
  /** Set when it is first drawn, so that one raised while the window is hidden still gets read. */
  expires?: number;
}

/** A notice with its place in this pass. */
interface Card {
  readonly toast: Toast;
  readonly area: Rect;
  readonly font: Font;
  readonly text: Pick<Rect, 'w' | 'h'>;
}

/** How the ids of their widgets begin. */
export const NOTICES = '/notices/';

const MOST = 3;
/** The padding, the icon and the close button. */
const FRAME_WIDTH = 80;
const LEAST_TEXT_WIDTH = 100;
const MAX_LENGTH = 400;

const TONES = {
  info: { icon: icons.info, ink: 'info' },
  success: { icon: icons.check, ink: 'success' },
  warning: { icon: icons.alert, ink: 'accent' },
  error: { icon: icons.alert, ink: 'danger' },
} as const;

/** Short notices at the top of the window. They have room of their own, so they cover nothing. */
export class Toasts {
  #shown: Toast[] = [];

  constructor(private readonly redraw: () => void) {}

  /** A notice that is already up is not repeated. */
  show(whole: string, options: ToastOptions = {}): void {
    const text = shortened(whole, MAX_LENGTH);
    if (this.#shown.some((toast) => toast.text === text)) return;
    if (options.topic) this.#shown = this.#shown.filter(({ topic }) => topic !== options.topic);
    const oldest = this.#shown.find((toast) => toast.tone !== 'error') ?? this.#shown[0];
    if (oldest && this.#shown.length >= MOST) this.#dismiss(oldest);
    this.#shown.push({ text, ...options });
    this.redraw();
  }

  /** For an error whose message is fit to show. It can be given to `catch`. */
  readonly showError = (error: unknown): void => this.show(messageOf(error), { tone: 'error' });

  /** One that fits goes in `spare`, the empty stretch of the bar. The others take rows off the top of the page. */
  place(ui: Ui, spare: Rect, page: Cut): Card[] {
    // They wait for a player who has gone to one with the keyboard.
    if (ui.focus.id?.startsWith(NOTICES)) for (const toast of this.#shown) toast.expires = undefined;
    this.#shown = this.#shown.filter((toast) => ui.now < (toast.expires ?? Infinity));
    const { body, small } = ui.theme.font;
    let barTaken = false;
    return this.#shown.map((toast) => {
      const frame = FRAME_WIDTH + actionWidth(ui, toast);
      const within = (width: number, font: Font): TextLayout =>
        paragraphLayout(toast.text, font, width - frame);
      const fits = (font: Font): boolean => within(spare.w, font).height <= spare.h - 2;
      const font = !barTaken && spare.w - frame >= LEAST_TEXT_WIDTH ? [body, small].find(fits) : undefined;
      if (font) {
        barTaken = true;
        const { width, height } = within(spare.w, font);
        const area = new Cut(spare).right(Math.min(spare.w, Math.ceil(width) + frame));
        return { toast, area, font, text: { w: spare.w - frame, h: height } };
      }
      const row = inset(page.rest, space.s, 0);
      const { height } = within(row.w, body);
      const area = inset(page.top(height + space.m, space.xs), space.s, 0);
      return { toast, area, font: body, text: { w: row.w - frame, h: height } };
    });
  }

  /** A notice can be used while a dialog or a menu is open, but stays under one that reaches it. */
  draw(ui: Ui, cards: readonly Card[]): void {
    // The dialogs are known from the pass before, which a resize has put out of date.
    if (cards.length > 0 && ui.appeared(`notices in ${ui.bounds.w} by ${ui.bounds.h}`)) ui.unsettled = true;
    for (const card of cards) {
      const { toast, area } = card;
      const reached = ui.widgets.some(
        ({ id, modal, visible }) =>
          modal > 0 && id.endsWith('/panel') && !isEmpty(intersection(visible, area)),
      );
      ui.overlay(reached ? 'float' : 'top', () =>
        ui.scope('notices', () => ui.scope(toast.text, () => this.#drawCard(ui, card))),
      );
      const reading = 3000 + 40 * toast.text.length + (toast.action ? 6000 : 0);
      ui.requestFrame((toast.expires ??= toast.tone === 'error' ? Infinity : ui.now + reading));
    }
  }

  #drawCard(ui: Ui, { toast, area, font, text }: Card): void {
    const { color, radius } = ui.theme;
    const { tone = 'info', action } = toast;
    const { icon, ink } = TONES[tone];
    ui.widget(area, { role: 'surface', label: t('Notice'), key: 'panel' });
    panel(ui, area);
    ui.painter.stroke(area, fade(color[ink], 0.6), radius * 1.5);
    const cut = new Cut(inset(area, space.s, 0), space.xs);
    drawIcon(ui.painter, icon, cut.left(24), color[ink]);
    paragraph(ui, { ...middle(cut.rest, text.h), w: text.w }, toast.text, { font });
    const close = middle(cut.right(size.small), size.small);
    const place = middle(cut.right(actionWidth(ui, toast) - space.xs), size.small);
    const acted =
      action !== undefined && button(ui, place, action.label, { font: ui.theme.font.smallStrong });
    if (iconButton(ui, close, t('Dismiss'), icons.close) || acted) {
      this.#dismiss(toast);
      ui.unsettled = true;
    }
    if (acted) action.run();
  }

  #dismiss(toast: Toast): void {
    this.#shown = this.#shown.filter((other) => other !== toast);
  }
}

function actionWidth(ui: Ui, { action }: Toast): number {
  return action ? buttonWidth(ui, action.label, { font: ui.theme.font.smallStrong }) + space.xs : 0;
}
