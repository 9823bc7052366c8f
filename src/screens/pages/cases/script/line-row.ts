import { type Banner, isSpoken, isStatement, type Line } from '../../../../case/case.js';
import type { Place, PlacedLine } from '../../../../case/edit.js';
import { characterOf } from '../../../../case/names.js';
import { msg, t } from '../../../../common/i18n.js';
import { inset, rect, type Rect } from '../../../../common/rect.js';
import { escapeMarkup, plainText } from '../../../../content/markup.js';
import { type Color, fade } from '../../../../gfx/color.js';
import { drawLine, drawText, paragraphLayout } from '../../../../gfx/text/draw.js';
import type { TextLayout } from '../../../../gfx/text/layout.js';
import { STOP_TRACK } from '../../../../protocol/shared-packets.js';
import { drawIcon, type Icon, icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import type { Priority } from '../../../../ui/share.js';
import { space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { fixed, iconItem, spacer } from '../../../../ui/widgets/items.js';
import { type Item, layRow, rowWidth } from '../../../../ui/widgets/rows.js';
import { speakingIcons } from '../../../panels/speak/icons.js';
import { wordsItem } from '../../../shared/lists/row-items.js';
import { drawPortrait } from '../../../shared/pictures/portrait.js';
import { SHOUT_LABELS, trackTitle } from '../../../shared/stage/names.js';
import type { Desk } from '../desk.js';

export const BANNER_LABELS: Readonly<Record<Banner, string>> = {
  testimony: msg('Testimony'),
  'end-testimony': msg('End of the testimony'),
  'cross-examination': msg('Cross-examination'),
  'not-guilty': msg('Not guilty'),
  guilty: msg('Guilty'),
};

const NUMBER = 28;
const INDENT = 52;
const FACE = 32;
const NAME = 16;
const PADDING = 5;
/** Several times what a server takes in one line. */
const MOST_SHOWN = 1000;
const MARK = 13;

type Mark = readonly [icon: Icon, text: string, ink: Color];

/** What a line does besides speaking, the most telling first. */
function marksOf({ theme: { color } }: Ui, line: Line): Mark[] {
  const { shout, shows, enters, banner, background, music } = line;
  const marks: Mark[] = [
    [icons.check, isStatement(line) ? line.answer : '', color.success],
    [speakingIcons.burst, shout && t(SHOUT_LABELS[shout]), color.danger],
    [icons.briefcase, shows, color.info],
    [icons.plus, enters, color.info],
    [icons.gavel, banner && t(BANNER_LABELS[banner]), color.accent],
    [icons.image, background, color.muted],
    [icons.music, music === STOP_TRACK ? t('Silence') : trackTitle(music), color.muted],
    [icons.edit, line.note && t('Note'), color.faint],
  ];
  return marks.filter(([, text]) => text !== '');
}

/** Where the marks' words do not fit, they are only icons. */
function markItem(ui: Ui, [icon, text, ink]: Mark, priority: Priority): Item {
  const parts = [
    iconItem(ui, icon, ink, MARK),
    wordsItem(ui, text, { font: ui.theme.font.small, color: ink }),
  ];
  const draw = (area: Rect, brief: boolean): void =>
    layRow(ui, area, brief ? parts.slice(0, 1) : parts, { gap: space.xs });
  return fixed(rowWidth(parts, space.xs), draw, { brief: MARK, priority, leaves: 'quietly' });
}

/** The room before the portrait, for a statement's number or the bar beside what pressing it brings out. */
const marginOf = ({ part }: Place): number =>
  part === 'statements' ? NUMBER : part === 'pressed' ? INDENT : 0;

const plainWords = new WeakMap<Line, string>();

function wordsOf({ theme }: Ui, width: number, { line, place }: PlacedLine): TextLayout {
  // The counsel's placeholder keeps its braces, which would otherwise be read as marks of speed.
  const text =
    plainWords.get(line) ?? plainText(line.says.slice(0, MOST_SHOWN).replaceAll('{name}', escapeMarkup));
  plainWords.set(line, text);
  return paragraphLayout(text, theme.font.body, width - marginOf(place) - FACE - 3 * space.s);
}

export function lineRowHeight(ui: Ui, width: number, row: PlacedLine): number {
  return Math.max(FACE, NAME + wordsOf(ui, width, row).height) + 2 * PADDING;
}

export function drawLineRow(ui: Ui, area: Rect, desk: Desk, placed: PlacedLine): void {
  const { line, place, index } = placed;
  const { painter } = ui;
  const { color, font, radius } = ui.theme;
  const row = new Cut(inset(area, space.s, PADDING));
  const margin = { ...row.left(marginOf(place)), h: FACE };
  if (place.part === 'statements')
    drawLine(
      painter,
      String(index + 1),
      { ...margin, w: NUMBER - space.s },
      font.strong,
      color.success,
      'center',
    );
  if (place.part === 'pressed')
    painter.fill(rect(margin.x + INDENT - space.s - 2, area.y, 2, area.h), fade(color.success, 0.4));
  const face = { ...row.left(FACE, space.s), h: FACE };
  if (line.who === '') {
    painter.fill(face, color.hover, radius);
    drawIcon(painter, isSpoken(line) ? icons.chat : icons.film, face, color.faint, { size: 16 });
  } else drawPortrait(ui, desk.art, face, characterOf(desk.editor.value, line.who));

  const name = line.showname || line.who || (isSpoken(line) ? t('Narrator') : t('No speaker'));
  const heading = [
    wordsItem(
      ui,
      name,
      { font: font.smallStrong, color: line.who ? color.accent : color.muted },
      { least: 80 },
    ),
    ...marksOf(ui, line).map((mark, rank) => markItem(ui, mark, rank === 0 ? 'normal' : 'low')),
    spacer,
    desk.review.about(line.id).length > 0 && iconItem(ui, icons.alert, color.danger),
  ];
  layRow(ui, row.top(NAME), heading);
  drawText(painter, wordsOf(ui, area.w, placed), row.rest, color.text);
}
