import { inset, rect, type Rect } from '../../gfx/rect.js';
import { paragraphLayout } from '../../gfx/text/draw.js';
import { t } from '../../ui/i18n.js';
import { drawIcon, icons } from '../../ui/icons.js';
import { Cut } from '../../ui/layout.js';
import { size, space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { button, buttonWidth, iconButton } from '../../ui/widgets/button.js';
import { floatingPanel } from '../../ui/widgets/surfaces.js';
import { paragraph } from '../../ui/widgets/text.js';

export interface ToastOptions {
  /** An error stays until it is dismissed. */
  readonly tone?: 'info' | 'success' | 'warning' | 'error';
  readonly action?: { readonly label: string; run(): void };
}

interface Toast extends ToastOptions {
  readonly text: string;
  /** Set when it is first drawn, so that one raised while the window is hidden still gets read. */
  expires?: number;
}

const MOST = 3;
const WIDTH = 340;
const TEXT_WIDTH = WIDTH - 84;
const MAX_LENGTH = 400;

/** Short notices in the corner of the window. */
export class Toasts {
  #shown: Toast[] = [];

  constructor(private readonly redraw: () => void) {}

  /** A notice that is already up is not repeated. */
  show(whole: string, options: ToastOptions = {}): void {
    const text = whole.length > MAX_LENGTH ? `${whole.slice(0, MAX_LENGTH).toWellFormed()}…` : whole;
    if (this.#shown.some((toast) => toast.text === text)) return;
    const oldest = this.#shown.find((toast) => toast.tone !== 'error') ?? this.#shown[0];
    if (oldest && this.#shown.length >= MOST) this.#dismiss(oldest);
    this.#shown.push({ text, ...options });
    this.redraw();
  }

  draw(ui: Ui, area: Rect): void {
    this.#shown = this.#shown.filter((toast) => ui.now < (toast.expires ?? Infinity));
    let y = area.y + space.m;
    for (const toast of this.#shown) {
      const lines = paragraphLayout(toast.text, ui.theme.font.body, TEXT_WIDTH).height;
      const height = lines + 2 * space.m + (toast.action ? size.small + space.s : 0);
      const card = rect(area.x + area.w - WIDTH - space.l, y, WIDTH, height);
      ui.overlay('top', () => ui.scope(toast.text, () => this.#drawCard(ui, card, toast)));
      y += height + space.s;
      const reading = 3000 + 40 * toast.text.length + (toast.action ? 6000 : 0);
      ui.requestFrame((toast.expires ??= toast.tone === 'error' ? Infinity : ui.now + reading));
    }
  }

  #drawCard(ui: Ui, card: Rect, toast: Toast): void {
    const { color, font } = ui.theme;
    const { tone = 'info', action } = toast;
    const tint = { info: color.info, success: color.success, warning: color.accent, error: color.danger }[
      tone
    ];
    const icon = { info: icons.info, success: icons.check, warning: icons.alert, error: icons.alert }[tone];
    floatingPanel(ui, card, t('Notice'));
    const cut = new Cut(inset(card, space.m), space.s);
    drawIcon(ui.painter, icon, { ...cut.left(20), h: 20 }, tint);
    const close = rect(card.x + card.w - size.small - space.s, card.y + 9, size.small, size.small);
    if (iconButton(ui, close, t('Dismiss'), icons.close)) this.#dismiss(toast);
    paragraph(ui, { ...cut.rest, w: TEXT_WIDTH }, toast.text);
    if (!action) return;
    const options = { font: font.smallStrong };
    if (
      button(
        ui,
        { ...cut.bottom(size.small), w: buttonWidth(ui, action.label, options) },
        action.label,
        options,
      )
    ) {
      this.#dismiss(toast);
      action.run();
    }
  }

  #dismiss(toast: Toast): void {
    this.#shown = this.#shown.filter((other) => other !== toast);
  }
}
