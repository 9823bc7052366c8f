import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { textWidth } from '../../../gfx/text/draw.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { label } from '../../../ui/widgets/text.js';
import { phrasePattern } from './log-line.js';

const SLICE_MS = 3;

/** A search through a log and its bar. It reads from the newest row back, a slice in each frame. */
export class LogSearch {
  pattern: RegExp | undefined;
  readonly #query = new TextEdit();
  #wantsFocus = true;
  /** Row indices, newest first. */
  #matches: number[] = [];
  #position = 0;
  /** The rows read so far. */
  #read: { from: number; to: number } | undefined;
  #slicedAt = -1;
  /** Taking the markup out is most of the work, so it is not done again for each letter typed. */
  readonly #texts = new Map<number, string>();

  /** The row of the match that it is on. */
  get current(): number | undefined {
    return this.#matches[this.#position];
  }

  focus(): void {
    this.#wantsFocus = true;
    this.#query.selectAll();
  }

  /** The rows are no longer those that it has read. */
  reset(): void {
    this.#texts.clear();
    this.#restart();
  }

  #restart(): void {
    this.pattern = phrasePattern(this.#query.text);
    this.#matches = [];
    this.#position = 0;
    this.#read = undefined;
    this.#slicedAt = -1;
  }

  advance(ui: Ui, count: number, textAt: (index: number) => string): void {
    const { pattern } = this;
    if (!pattern) return;
    const read = (this.#read ??= { from: count, to: count });
    if (read.from === 0 && read.to === count) return;
    ui.requestFrame();
    if (this.#slicedAt === ui.now) return;
    this.#slicedAt = ui.now;
    const deadline = performance.now() + SLICE_MS;
    const holds = (index: number): boolean => {
      const text = this.#texts.get(index) ?? textAt(index);
      this.#texts.set(index, text);
      return text.search(pattern) >= 0;
    };
    do {
      if (read.to < count) {
        if (holds(read.to++) && this.#matches.unshift(read.to - 1) > 1) this.#position++;
      } else if (holds(--read.from)) {
        this.#matches.push(read.from);
      }
    } while ((read.from > 0 || read.to < count) && performance.now() < deadline);
  }

  /** Returns false when the player closes it. */
  drawBar(ui: Ui, area: Rect): boolean {
    const name = t('Find');
    if (this.#wantsFocus) ui.focusOn(name);
    this.#wantsFocus = false;
    const focused = ui.hasFocus(name);
    const key = (...chords: string[]): boolean => focused && chords.some((chord) => ui.key(chord));
    const bar = new Cut(area);
    const [close, newer, older] = [bar.right(area.h), bar.right(area.h), bar.right(area.h, space.xs)];
    const disabled = this.#matches.length === 0;
    if (key('enter', 'up')) this.#step(1);
    if (key('shift+enter', 'down')) this.#step(-1);

    const { color, font } = ui.theme;
    const tally = this.#tally();
    const trailing = textWidth(tally, font.small);
    const options = { icon: icons.search, trailing, maxLength: 200 };
    if (textField(ui, bar.rest, name, this.#query, options).changed) this.#restart();
    if (tally)
      label(ui, inset(bar.rest, space.s, 0), tally, { font: font.small, color: color.muted, align: 'right' });
    if (iconButton(ui, older, t('Older match'), icons.up, { disabled })) this.#step(1);
    if (iconButton(ui, newer, t('Newer match'), icons.down, { disabled })) this.#step(-1);
    return !(iconButton(ui, close, t('Close search'), icons.close) || key('escape'));
  }

  #tally(): string {
    const total = this.#matches.length;
    if (!this.pattern) return '';
    if (this.#read?.from !== 0) return '…';
    return total === 0 ? t('None') : t('{place} of {total}', { place: this.#position + 1, total });
  }

  #step(by: number): void {
    const total = this.#matches.length;
    if (total > 0) this.#position = (this.#position + by + total) % total;
  }
}
