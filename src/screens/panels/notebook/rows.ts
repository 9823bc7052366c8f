import type { Art } from '../../../client/media/art/art.js';
import type { Jotting } from '../../../client/notebook/notebook.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { evidenceRef } from '../../../content/asset-names.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list, type CollectionEvents, type CollectionOptions } from '../../../ui/widgets/collection.js';
import { fixed, flexible, hintItem } from '../../../ui/widgets/items.js';
import { layRow, type Item } from '../../../ui/widgets/rows.js';
import { clockTime } from '../../shared/log/log-line.js';
import { drawThumbnail } from '../../shared/pictures/thumbnail.js';

const ICONS = { note: icons.edit, line: icons.chat, evidence: icons.briefcase };
/** More than any row has room for. */
const LONGEST_PREVIEW = 300;

/** All of it, to search or to copy. */
export function wordsOf({ title, text, note }: Jotting): string {
  return [[title, text].filter(Boolean).join(': '), note].filter(Boolean).join('\n');
}

/** The time for today, and the date for any other day. */
export function whenItem(ui: Ui, { at }: Jotting): Item {
  const date = new Date(at);
  const when = date.toDateString() === new Date().toDateString() ? clockTime(at) : date.toLocaleDateString();
  return hintItem(ui, when, { font: ui.theme.font.small, color: ui.theme.color.faint });
}

export function pictureItem(ui: Ui, art: Art, { kind, image }: Jotting): Item {
  return fixed(30, (area) => {
    if (image === '' || drawThumbnail(ui, area, art, evidenceRef(image), { points: 72 }) === 'missing')
      drawIcon(ui.painter, ICONS[kind], area, ui.theme.color.muted);
  });
}

export function jottingList(
  ui: Ui,
  area: Rect,
  art: Art,
  jottings: readonly Jotting[],
  options: Pick<CollectionOptions, 'steered' | 'revision'>,
): CollectionEvents {
  return list(ui, area, t('Notes'), {
    ...options,
    count: jottings.length,
    rowHeight: 44,
    labelOf: (index) => (jottings[index] ? previewOf(jottings[index])[0] : ''),
    draw(cell) {
      const jotting = jottings[cell.index];
      if (jotting) drawRow(ui, inset(cell.area, space.xs, 2), art, jotting);
    },
  });
}

/** A pin with the note on it beneath, or a note's first line with its others. */
function previewOf(jotting: Jotting): [string, string] {
  const { kind, title, text, note } = jotting;
  const [first = '', ...rest] = note.trim().split('\n');
  const pair = {
    note: [first, rest.join(' ')],
    line: [wordsOf({ ...jotting, note: '' }), note],
    evidence: [title, note || text],
  }[kind];
  const [head = '', below = ''] = pair.map((words) =>
    words.slice(0, LONGEST_PREVIEW).replace(/\s+/g, ' ').trim(),
  );
  return [head, below];
}

function drawRow(ui: Ui, area: Rect, art: Art, jotting: Jotting): void {
  const { color, font } = ui.theme;
  const [head, below] = previewOf(jotting);
  const cut = new Cut(area, space.s);
  const picture = pictureItem(ui, art, jotting);
  picture.draw(cut.left(picture.size), false);
  const ink = jotting.kind !== 'note' && jotting.note !== '' ? color.accent : color.muted;
  if (below !== '') drawLine(ui.painter, below, cut.bottom(18, 0), font.small, ink);
  const words = flexible(120, (place) => drawLine(ui.painter, head, place, font.body, color.text));
  layRow(ui, cut.rest, [words, whenItem(ui, jotting)]);
}
