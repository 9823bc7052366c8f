import { schema } from '../../../../client/settings/schema.js';
import { fitted, intersection, isEmpty, rect, type Rect } from '../../../../common/rect.js';
import type { Size } from '../../../../content/theme/design.js';
import type { Style } from '../../../../content/theme/style-sheet.js';
import { BLACK, CLEAR } from '../../../../gfx/color.js';
import { drawLine, textWidth } from '../../../../gfx/text/draw.js';
import type { Align } from '../../../../gfx/text/layout.js';
import { fontKey, type Font } from '../../../../gfx/text/word.js';
import type { Theme } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import type { Skin, Slot } from '../../../shared/ao2-theme/skin.js';
import { scaled } from '../../../shared/ao2-theme/stage-look.js';
import type { ServerParts } from '../../../shared/courtroom/parts.js';
import { drawBackdrop, drawStretched, type Easel } from '../../../shared/stage/easel.js';
import { kitTheme } from './kit-theme.js';

type Context = ServerParts<
  'visit' | 'art' | 'isActive' | 'commands' | 'dialogs' | 'profile' | 'redraw' | 'settings' | 'toasts'
>;

/** Logs and paragraphs keep their layout for as long as they are given the same theme object. */
const kits = new WeakMap<Style, { readonly key: string; readonly kit: Theme }>();

/** A part of the window that a theme's widgets are placed in, for one pass. */
export class Canvas {
  private constructor(
    readonly ui: Ui,
    readonly context: Context,
    readonly skin: Skin,
    readonly area: Rect,
    /** Points to the theme's pixel. */
    readonly scale: number,
  ) {}

  /** As large as a window of the theme's can be in `room`. */
  static fit(ui: Ui, context: Context, skin: Skin, { w, h }: Size, room: Rect): Canvas {
    const area = fitted(room, w, h);
    return new Canvas(
      ui,
      context,
      skin,
      { ...area, x: Math.round(area.x), y: Math.round(area.y) },
      area.w / w,
    );
  }

  get #easel(): Easel {
    return { painter: this.ui.painter, art: this.context.art, facts: this.skin.facts };
  }

  /** Undefined if the theme hides the widget, which it may do by putting it out of sight. */
  place(key: string): Rect | undefined {
    const area = scaled(this.skin.design.box(key), this.area, this.scale);
    return isEmpty(intersection(area, this.area)) ? undefined : area;
  }

  /** Draws the widgets that are placed inside another, and cut off at its edges. */
  within(key: string, draw: (inner: Canvas) => void): void {
    const area = this.place(key);
    if (!area) return;
    const { ui, context, skin, scale } = this;
    ui.painter.clipped(area, () => ui.scope(key, () => draw(new Canvas(ui, context, skin, area, scale))));
  }

  /** Stretches the first of these pictures over `area`. False if the theme has none of them. */
  picture(area: Rect, ...names: string[]): boolean {
    return drawStretched(this.#easel, this.skin.image(...names), 0, area, 'smooth');
  }

  /** Fills the canvas with a picture, but for a hole that something opaque is about to fill. */
  backdrop(name: string, hole = rect(this.area.x, this.area.y, 0, 0)): void {
    drawBackdrop(this.#easel, this.skin.image(name), this.area, hole);
  }

  font({ fontSize, fontFamily, bold }: Style): Font {
    const { skin, scale, context } = this;
    if (!context.services.settings.get(schema.access.dyslexicFont)) {
      return skin.font({ size: fontSize, family: fontFamily, bold }, scale);
    }
    return { ...skin.font({ size: fontSize, bold }, scale), family: 'dyslexic' };
  }

  /** One line in a widget's font and colour. */
  words(area: Rect, text: string, style: Style, align?: Align): void {
    drawLine(
      this.ui.painter,
      text,
      area,
      fitting(text, this.font(style), area.w),
      style.color ?? BLACK,
      align,
    );
  }

  /** A widget's background and border. */
  frame(
    area: Rect,
    { background = CLEAR, borderColor, color = CLEAR, borderWidth = 0, radius = 0 }: Style,
  ): void {
    const { painter } = this.ui;
    painter.fill(area, background, radius * this.scale);
    if (borderWidth > 0)
      painter.stroke(area, borderColor ?? color, radius * this.scale, borderWidth * this.scale);
  }

  kit(style: Style): Theme {
    const font = this.font(style);
    const key = `${fontKey(font)} ${this.scale}`;
    const known = kits.get(style);
    if (known?.key === key) return known.kit;
    const kit = kitTheme(style, font, this.scale);
    kits.set(style, { key, kit });
    return kit;
  }

  /** Draws one of Assize's own controls in a widget's place, in its colours and font. */
  control(slot: Slot, draw: (area: Rect) => void): void {
    const area = this.place(slot.key);
    if (area) this.ui.themed(this.kit(this.skin.style(slot)), () => draw(area));
  }

  /** Like `control`, for one that has no background or border of its own. */
  framed(slot: Slot, draw: (area: Rect) => void): void {
    const area = this.place(slot.key);
    if (!area) return;
    const style = this.skin.style(slot);
    const edge = (style.borderWidth ?? 0) * this.scale;
    const inner = intersection(
      rect(area.x + edge, area.y + edge, area.w - 2 * edge, area.h - 2 * edge),
      this.area,
    );
    this.frame(area, style);
    const { ui } = this;
    ui.themed(this.kit(style), () => ui.scope(slot.key, () => ui.painter.clipped(inner, () => draw(inner))));
  }
}

/** Themes measured their widgets for English in another face, so words shrink a little before they are cut. */
function fitting(text: string, font: Font, width: number): Font {
  const fit = Math.max(0.75, width / Math.max(1, textWidth(text, font)));
  return fit >= 1 ? font : { ...font, size: Math.floor(font.size * fit * 2) / 2 };
}
