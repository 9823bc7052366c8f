import { t } from '../../../common/i18n.js';
import { inset, rect, type Rect } from '../../../common/rect.js';
import { fade } from '../../../gfx/color.js';
import { paragraphLayout } from '../../../gfx/text/draw.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut, middle } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button, buttonWidth, iconButton } from '../../../ui/widgets/button.js';
import { floatingPanel } from '../../../ui/widgets/surfaces.js';
import { paragraph } from '../../../ui/widgets/text.js';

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
const WIDTH = 560;
/** The padding, the icon and the close button. */
const FRAME_WIDTH = 80;
const CLEAR_OF_TOOLS = 116;
const MAX_LENGTH = 400;

const TONES = {
  info: { icon: icons.info, ink: 'info' },
  success: { icon: icons.check, ink: 'success' },
  warning: { icon: icons.alert, ink: 'accent' },
  error: { icon: icons.alert, ink: 'danger' },
} as const;

/** Short notices at the top of the window. */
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

  /** They start over the empty end of the window's bar, so that one short notice covers no panel. */
  draw(ui: Ui): void {
    this.#shown = this.#shown.filter((toast) => ui.now < (toast.expires ?? Infinity));
    let y = space.xs;
    for (const toast of this.#shown) {
      const frame = FRAME_WIDTH + actionWidth(ui, toast);
      const text = paragraphLayout(toast.text, ui.theme.font.body, WIDTH - frame);
      const width = Math.ceil(text.width) + frame;
      const card = rect(ui.bounds.w - CLEAR_OF_TOOLS - width, y, width, text.height + 2 * space.s);
      ui.overlay('top', () => ui.scope(toast.text, () => this.#drawCard(ui, card, toast, WIDTH - frame)));
      y += card.h + space.xs;
      const reading = 3000 + 40 * toast.text.length + (toast.action ? 6000 : 0);
      ui.requestFrame((toast.expires ??= toast.tone === 'error' ? Infinity : ui.now + reading));
    }
  }

  #drawCard(ui: Ui, card: Rect, toast: Toast, textWidth: number): void {
    const { color, font } = ui.theme;
    const { tone = 'info', action } = toast;
    const { icon, ink } = TONES[tone];
    floatingPanel(ui, card, t('Notice'));
    ui.painter.stroke(card, fade(color[ink], 0.6), ui.theme.radius * 1.5);
    const cut = new Cut(inset(card, space.s), space.xs);
    drawIcon(ui.painter, icon, { ...cut.left(24), h: 20 }, color[ink]);
    paragraph(ui, { ...cut.rest, w: textWidth }, toast.text);
    const close = middle(inset(cut.right(size.small), 0, -space.s), size.small);
    const place = middle(inset(cut.right(actionWidth(ui, toast) - space.xs), 0, -space.s), size.small);
    const acted = action !== undefined && button(ui, place, action.label, { font: font.smallStrong });
    if (iconButton(ui, close, t('Dismiss'), icons.close) || acted) this.#dismiss(toast);
    if (acted) action.run();
  }

  #dismiss(toast: Toast): void {
    this.#shown = this.#shown.filter((other) => other !== toast);
  }
}

function actionWidth(ui: Ui, { action }: Toast): number {
  return action ? buttonWidth(ui, action.label, { font: ui.theme.font.smallStrong }) + space.xs : 0;
}
