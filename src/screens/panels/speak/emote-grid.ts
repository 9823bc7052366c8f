import { t } from '../../../common/i18n.js';
import { centered, clamp, inset, type Rect } from '../../../common/rect.js';
import { emoteButtonRef } from '../../../content/asset-names.js';
import type { AssetRef } from '../../../content/asset-ref.js';
import type { Emote } from '../../../content/char-ini.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { describeChord } from '../../../ui/input.js';
import type { Ui } from '../../../ui/ui.js';
import { grid, type Cell } from '../../../ui/widgets/collection.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { spritePreview } from '../../shared/pictures/sprite-preview.js';
import { drawThumbnail } from '../../shared/pictures/thumbnail.js';
import { emoteActions } from './actions.js';
import { speakingIcons } from './icons.js';
import type { Controls } from './controls.js';

interface EmoteCell {
  readonly width: number;
  readonly height: number;
}

const GAP = 3;
const SIDES = { least: 36, most: 80 };
const NAME_CELL = { width: 76, height: 26 };
/** A character is taken to have no button art if this many of its first emotes have none. */
const PROBED = 3;

const buttonRefs = new WeakMap<Emote, Record<'on' | 'off', AssetRef>>();

export function buttonArt({ ini }: Controls, emote: Emote): Record<'on' | 'off', AssetRef> {
  const refs = buttonRefs.get(emote) ?? {
    on: emoteButtonRef(ini.folder, emote.number, 'on'),
    off: emoteButtonRef(ini.folder, emote.number, 'off'),
  };
  buttonRefs.set(emote, refs);
  return refs;
}

export function emoteName({ label, sprite }: Emote): string {
  return label || sprite;
}

function lacksArt(speaker: Controls): boolean {
  const { library } = speaker.context.visit.court;
  const first = speaker.ini.emotes.slice(0, PROBED);
  return first.every((emote) => library.clip(buttonArt(speaker, emote).off, 'speculative') === 'missing');
}

/** The largest squares that show every emote, or else whole rows of the smallest that can be made out. */
function squareCell({ w, h }: Rect, count: number): EmoteCell {
  const share = (length: number, parts: number): number => Math.floor((length + GAP) / parts - GAP);
  // A tall grid can afford larger buttons.
  const least = Math.max(SIDES.least, Math.min(52, h / 5.5));
  const mostRows = Math.max(1, Math.floor((h + GAP) / (least + GAP)));
  const showingAll = Array.from({ length: mostRows }, (_, row) =>
    Math.min(share(h, row + 1), share(w, Math.ceil(count / (row + 1)))),
  );
  const best = Math.max(...showingAll);
  const side = clamp(best >= least ? best : share(h, mostRows), 1, SIDES.most);
  return { width: side, height: side };
}

function nameCell({ h }: Rect): EmoteCell {
  const rows = Math.max(1, Math.floor((h + GAP) / (NAME_CELL.height + GAP)));
  return { width: NAME_CELL.width, height: Math.floor((h + GAP) / rows - GAP) };
}

function drawName(ui: Ui, area: Rect, emote: Emote, selected: boolean): void {
  const { color, font, radius } = ui.theme;
  if (!selected) ui.painter.stroke(area, color.border, radius);
  drawLine(
    ui.painter,
    emoteName(emote),
    inset(area, 3, 0),
    font.small,
    selected ? color.accent : color.text,
    'center',
  );
}

/** An emote's button art, or its name where that is missing or has yet to come. */
function drawEmoteFace(ui: Ui, area: Rect, speaker: Controls, emote: Emote, selected: boolean): void {
  const { art } = speaker.context;
  const { on, off } = buttonArt(speaker, emote);
  const side = Math.min(area.w, area.h) - 2;
  const square = centered(area, side, side);
  if (selected && drawThumbnail(ui, square, art, on) === 'shown') return;
  if (drawThumbnail(ui, square, art, off) !== 'shown') drawName(ui, area, emote, selected);
}

/** Call it while an emote is hovered. It goes once the player clicks or types, since it lies over the input. */
function previewEmote(ui: Ui, anchor: Rect, { context, ini, draft }: Controls, index: number): void {
  const emote = ini.emotes[index];
  const atFirst = ui.state(`hovered emote ${index}`, () => draft);
  if (!emote || draft !== atFirst) return;
  const action = emoteActions[index];
  const chord = action ? context.services.commands.chordOf(action) : '';
  const caption = chord ? `${emoteName(emote)} (${describeChord(chord)})` : emoteName(emote);
  spritePreview(
    ui,
    anchor,
    context,
    { character: ini.folder, emote: emote.sprite, flip: draft.flip },
    caption,
  );
}

/** Every emote of the character. The buttons are sized to make the most of `area`. */
export function emoteGrid(ui: Ui, area: Rect, speaker: Controls): void {
  const { speech, draft } = speaker;
  const { emotes } = speaker.ini;
  if (emotes.length === 0) {
    const title = speech.ini ? t('{name} has no emotes here', { name: speech.folder }) : t('Loading emotes…');
    emptyState(
      ui,
      area,
      speakingIcons.face,
      title,
      speech.ini && area.h >= 64 ? t('You can still speak.') : '',
    );
    return;
  }
  const artless = lacksArt(speaker);
  const { width, height } = artless ? nameCell(area) : squareCell(area, emotes.length);
  const hover: { cell?: Cell } = {};
  const { clicked } = grid(ui, area, t('Emotes'), {
    count: emotes.length,
    selected: draft.narrator ? -1 : draft.emote,
    revision: speech.folder,
    cellWidth: width,
    heightFor: () => height,
    gap: GAP,
    labelOf: (index) => (emotes[index] ? emoteName(emotes[index]) : ''),
    draw: (it) => {
      const emote = emotes[it.index];
      if (!emote) return;
      if (artless) drawName(ui, it.area, emote, it.selected);
      else drawEmoteFace(ui, it.area, speaker, emote, it.selected);
      if (it.selected) ui.painter.stroke(it.area, ui.theme.color.accent, ui.theme.radius, 2);
      if (it.hovered) hover.cell = it;
    },
  });
  if (clicked !== undefined) speech.chooseEmote(clicked);
  if (!hover.cell || !ui.hasKeyboard) return;
  // Clear of the whole grid, so that it never hides the next emote to try.
  previewEmote(ui, { ...area, x: hover.cell.area.x, w: hover.cell.area.w }, speaker, hover.cell.index);
}
