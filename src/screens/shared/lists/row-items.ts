// Things to put in a row of a list. The list labels its rows, so their words are no widgets of their own.
import { centered } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { drawLine, textWidth } from '../../../gfx/text/draw.js';
import { drawIcon, type Icon } from '../../../ui/icons.js';
import { lengthOf } from '../../../ui/share.js';
import { size } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import type { RowButton } from '../../../ui/widgets/button.js';
import { type Fit, fixed, flexible, toolItem } from '../../../ui/widgets/items.js';
import { type Item, layColumn } from '../../../ui/widgets/rows.js';
import type { TextStyle } from '../../../ui/widgets/text.js';

const LEAST_WORDS = 40;
const TILE = 40;

/** One line that takes the room that is left. */
export function titleItem(ui: Ui, title: string, style: TextStyle = {}): Item {
  const { font = ui.theme.font.body, color = ui.theme.color.text } = style;
  return flexible(LEAST_WORDS, (area) => drawLine(ui.painter, title, area, font, color), {
    priority: 'high',
  });
}

/** Words as wide as they are, so that others can follow them. They are cut if room is short. */
export function wordsItem(ui: Ui, text: string, style: TextStyle, fit?: Fit): Item {
  const width = Math.ceil(textWidth(text, style.font ?? ui.theme.font.body));
  return { ...titleItem(ui, text, style), size: width, least: LEAST_WORDS, grow: 0, ...fit };
}

/** A strong title over small print, which is left out if it is empty. */
export function titledItem(ui: Ui, title: string, detail: string, style: TextStyle = {}): Item {
  const { color, font } = ui.theme;
  const heading = titleItem(ui, title, { font: font.strong, ...style });
  if (detail === '') return heading;
  const lines = [
    fixed(20, (area) => heading.draw(area, false)),
    fixed(16, (area) => drawLine(ui.painter, detail, area, font.small, color.muted)),
  ];
  return { ...heading, height: lengthOf(lines, 0), draw: (area) => layColumn(area, lines, 0) };
}

/** Small print at the end of a row, cut to `most`. */
export function asideItem(ui: Ui, text: string, color: Color, most = Infinity): Item | undefined {
  const font = ui.theme.font.small;
  if (text === '') return undefined;
  const width = Math.min(most, Math.ceil(textWidth(text, font)));
  return fixed(width, (area) => drawLine(ui.painter, text, area, font, color, 'right'));
}

/** An icon on a tinted square. */
export function tileItem(
  { painter, theme }: Ui,
  icon: Icon,
  options?: { size: number; filled: boolean },
): Item {
  return fixed(TILE, (area) => {
    const tile = centered(area, TILE, TILE);
    painter.fill(tile, theme.color.selection, theme.radius);
    drawIcon(painter, icon, tile, theme.color.accent, options);
  });
}

export function rowToolItem(
  ui: Ui,
  spec: RowButton & { readonly icon: Icon },
  side: number = size.control,
): Item {
  return toolItem(ui, spec, { size: side, height: side });
}
