import { t } from '../../common/i18n.js';
import { clamp, inset, rect, shift, type Point, type Rect } from '../../common/rect.js';
import { fade, type Color } from '../../gfx/color.js';
import { caretAt, offsetAt, rangeBoxes } from '../../gfx/text/caret.js';
import { drawLine, drawText, paragraphLayout, textWidth } from '../../gfx/text/draw.js';
import type { TextLayout } from '../../gfx/text/layout.js';
import type { Font } from '../../gfx/text/word.js';
import { drawIcon, icons, type Icon } from '../icons.js';
import { Cut, middle } from '../layout.js';
import type { TextEdit } from '../text-edit.js';
import { space } from '../theme.js';
import type { Ui } from '../ui.js';
import type { Response, WidgetSpec } from '../widget.js';
import { iconButton } from './button.js';
import { contextMenu } from './menu.js';
import { revealing, scrollbar, wheeled } from './scroll.js';
import { editCommands, editWithKeys, type EditRules } from './text-keys.js';

export interface FieldOptions extends EditRules, Pick<WidgetSpec, 'disabled' | 'tooltip'> {
  /** Defaults to the label, which also stands in for one that does not fit. */
  readonly placeholder?: string;
  readonly icon?: Icon;
  /** Takes the focus when it appears. */
  readonly autoFocus?: boolean;
  /** Takes the focus when the player types and no other field has it. */
  readonly catchesTyping?: boolean;
  /** False leaves Enter for something else to take. */
  readonly submits?: boolean;
  readonly invalid?: boolean;
  /** Room kept free at the right, for a counter or a button drawn over the field. */
  readonly trailing?: number;
  readonly font?: Font;
  readonly color?: Color;
}

export interface FieldEvents {
  readonly changed: boolean;
  /** Enter, or Ctrl+Enter in a multi-line field. */
  readonly submitted: boolean;
  readonly focused: boolean;
}

const ICON = 16;
const WRAPPED_MARGIN = space.xs;

/** Edits `edit` in place. To take a key from it, such as Up for history, call `ui.key` first. */
export function textField(
  ui: Ui,
  area: Rect,
  label: string,
  edit: TextEdit,
  options: FieldOptions = {},
): FieldEvents {
  const { multiline = false, submits = true, disabled, font = ui.theme.font.body } = options;
  const folds = multiline || options.wraps === true;
  const { painter } = ui;
  const { color } = ui.theme;
  const typed = (ui.event?.type === 'text' || ui.event?.type === 'compose') && ui.event.text !== '';
  const caught = options.catchesTyping && typed && ui.hasKeyboard && !ui.typing;
  if ((ui.appeared(label) && options.autoFocus) || caught) ui.focusOn(label);

  const before = edit.text;
  const masked = (text: string): string => (options.secret ? '•'.repeat(text.length) : text);
  const view = textAreaOf(area, options);
  // Where no hint fits, the tooltip says what the field is for.
  const hint = [options.placeholder ?? label, label].find((text) => textWidth(text, font) <= view.w);
  const tooltip = options.tooltip ?? (hint === undefined ? label : undefined);
  const spec = { label, value: masked(edit.text), disabled, tooltip, scrolls: folds };
  const response = ui.widget(area, { role: 'field', cursor: 'ibeam', ...spec });
  drawBox(ui, area, response, options);
  const lay = (text = edit.text): TextLayout =>
    paragraphLayout(masked(text), font, folds ? view.w : Infinity);

  return ui.scope(label, () => {
    const scroll = ui.state('scroll', () => ({ x: 0, y: 0, caret: -1 }));
    const top = multiline
      ? view.y
      : middle(view, folds ? Math.min(view.h, lay().height) : lay().lineHeight).y;
    const origin = (): Point => ({ x: view.x - scroll.x, y: top - scroll.y });
    if (response.held) selectWithPointer(ui, edit, lay(), origin(), response);
    if (response.focused) editWithKeys(ui, edit, lay(), options);
    const submitted = response.focused && submits && ui.key(multiline ? 'ctrl+enter' : 'enter');
    contextMenu(ui, t('Edit'), response.menu && editCommands(ui, edit, options));

    const preedit = response.focused ? ui.composition.preedit : undefined;
    const layout = lay(preedit && edit.text.slice(0, edit.start) + preedit.text + edit.text.slice(edit.end));
    const caretOffset = preedit ? edit.start + preedit.end : edit.caret;
    const caret = caretAt(layout, caretOffset);
    if (!folds) {
      const reach = Math.max(0, caretAt(layout, layout.text.length).x, layout.width) + 2 - view.w;
      scroll.x = response.focused ? clamp(revealing(scroll.x, view.w, caret.x, caret.x + 2), 0, reach) : 0;
    } else {
      if (scroll.caret !== caretOffset)
        scroll.y = revealing(scroll.y, view.h, caret.y, caret.y + layout.lineHeight);
      const track = rect(area.x, view.y, area.w - (options.trailing ?? 0), view.h);
      scroll.y = scrollbar(ui, track, layout.height, wheeled(ui, response, scroll.y));
    }
    scroll.caret = caretOffset;

    const { x, y } = origin();
    if (response.focused) {
      ui.listener?.noteCaret(edit);
      const at = preedit ? caretAt(layout, edit.start + preedit.start) : caret;
      ui.composition.caret = rect(Math.max(view.x, x + at.x), y + at.y, 2, layout.lineHeight);
    }
    painter.clipped(inset(view, -1, 0), () => {
      const line = rect(view.x, top, view.w, layout.lineHeight);
      if (layout.text === '' && hint) drawLine(painter, hint, line, font, color.faint);
      const tint = fade(color.info, response.focused ? 0.38 : 0.14);
      const [from, to] = preedit ? [edit.start + preedit.start, caretOffset] : [edit.start, edit.end];
      for (const box of rangeBoxes(layout, from, to)) painter.fill(shift(box, x, y), tint);
      for (const box of preedit ? rangeBoxes(layout, edit.start, edit.start + preedit.text.length) : [])
        painter.fill(new Cut(shift(box, x, y)).bottom(1), options.color ?? color.text);
      drawText(painter, layout, { x, y }, options.color ?? color.text, { opacity: disabled ? 0.5 : 1 });
      // The caret does not blink, so a focused field leaves the screen still.
      if (response.focused)
        painter.fill(rect(x + caret.x - 1, y + caret.y, 2, layout.lineHeight), color.accent);
    });
    return { changed: edit.text !== before, submitted, focused: response.focused };
  });
}

/** The height at which a field that `wraps` shows all its text, or as many whole lines as `most` holds. */
export function wrappedHeight(
  area: Rect,
  text: string,
  options: FieldOptions & { font: Font },
  most: number,
): number {
  const { lines, lineHeight } = paragraphLayout(text, options.font, textAreaOf(area, options).w);
  const fitting = Math.floor((most - 2 * WRAPPED_MARGIN) / lineHeight);
  return Math.max(area.h, Math.min(lines.length, fitting) * lineHeight + 2 * WRAPPED_MARGIN);
}

/** A field that filters something. Enter and the arrows are left for a `steered` list; Escape clears it. */
export function searchField(ui: Ui, area: Rect, label: string, edit: TextEdit, options?: FieldOptions): void {
  const filled = edit.text !== '';
  if (filled && ui.hasFocus(label) && ui.key('escape')) edit.set('');
  textField(ui, area, label, edit, {
    icon: icons.search,
    trailing: filled ? 22 : 0,
    submits: false,
    ...options,
  });
  const clear = inset(new Cut(area).right(area.h), space.xs);
  if (filled && ui.scope(label, () => iconButton(ui, clear, t('Clear'), icons.close), false)) edit.set('');
}

function insideOf(area: Rect, { multiline, wraps }: FieldOptions): Cut {
  return new Cut(inset(area, Math.min(10, area.h / 3), multiline ? space.s : wraps ? WRAPPED_MARGIN : 1));
}

function textAreaOf(area: Rect, options: FieldOptions): Rect {
  const cut = insideOf(area, options);
  if (options.icon) cut.left(ICON, space.s);
  cut.right(options.trailing ?? 0);
  return cut.rest;
}

function drawBox(ui: Ui, area: Rect, { focused, hovered }: Response, options: FieldOptions): void {
  const { color, radius } = ui.theme;
  const edge = options.invalid ? color.danger : focused ? color.accent : hovered ? color.faint : color.border;
  ui.painter.fill(area, color.field, radius);
  ui.painter.stroke(area, edge, radius);
  if (options.icon)
    drawIcon(ui.painter, options.icon, insideOf(area, options).left(ICON), color.faint, { size: ICON });
}

function selectWithPointer(
  ui: Ui,
  edit: TextEdit,
  layout: TextLayout,
  origin: Point,
  response: Response,
): void {
  const { event, pointer } = ui;
  const offset = offsetAt(layout, { x: pointer.at.x - origin.x, y: pointer.at.y - origin.y });
  if (response.pressed && response.clicks > 2) edit.selectAll();
  else if (response.pressed && response.clicks === 2) edit.selectWordAt(offset);
  else if (response.pressed) edit.moveTo(offset, event?.type === 'down' && event.shift);
  else if (pointer.clicks === 1 && event?.type === 'move') edit.moveTo(offset, true);
}
