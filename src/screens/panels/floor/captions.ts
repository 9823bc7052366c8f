/** Words over the floor. They keep their size at any zoom. */
import { fade, type Color } from '../../../gfx/color.js';
import {
  clamp,
  contains,
  inset,
  intersection,
  isEmpty,
  rect,
  type Point,
  type Rect,
} from '../../../common/rect.js';
import { drawLine, drawText, paragraphLayout, textWidth } from '../../../gfx/text/draw.js';
import type { TextLayout } from '../../../gfx/text/layout.js';
import type { Font } from '../../../gfx/text/word.js';
import type { Ui } from '../../../ui/ui.js';
import { PAINT, shape } from './art/brush.js';
import type { Camera } from './camera.js';
import type { FloorModel } from './floor-model.js';
import type { RoomView } from './room-view.js';
import type { Speaker } from './speaker.js';
import { figureBounds, type Figure } from './unit-figure.js';

const TAG_HEIGHT = 16;
/** In art units. */
const FACE = 30;
const NIGHT = 0x10131cd9;
const PAPER = 0xfbf5e6ff;
const BUBBLE_WIDTH = 190;
const BUBBLE_LINES = 4;
const MOST_BUBBLES = 8;

/** Words that were painted. An animation can hold no widget, so the pass registers them afterwards. */
export interface Caption {
  readonly area: Rect;
  readonly label: string;
  readonly key: string | number;
}

export function registerCaptions(ui: Ui, captions: readonly Caption[]): void {
  for (const { area, label, key } of captions) ui.widget(area, { role: 'text', label, key });
}

const overlaps = (a: Rect, b: Rect): boolean => !isEmpty(intersection(a, b));

function tagArea(ui: Ui, text: string, foot: Point): Rect {
  const width = Math.min(150, textWidth(text, tagFont(ui))) + 12;
  return rect(foot.x - width / 2, foot.y - TAG_HEIGHT - 2, width, TAG_HEIGHT);
}

function tagFont({ theme }: Ui): Font {
  return { ...theme.font.smallStrong, size: theme.font.smallStrong.size - 1.5 };
}

/** A small plate standing on `foot`. */
export function tag(ui: Ui, text: string, foot: Point, body: Color = NIGHT, ink: Color = PAPER): void {
  const area = tagArea(ui, text, foot);
  ui.painter.fill(area, body, TAG_HEIGHT / 2);
  drawLine(ui.painter, text, inset(area, 5, 0), tagFont(ui), ink, 'center');
}

function headOf(camera: Camera, figure: Figure): Point {
  const { x, y, w } = figureBounds(figure);
  return camera.toScreen({ x: x + w / 2, y });
}

export function drawDoorSigns(ui: Ui, camera: Camera, { scene }: RoomView): void {
  for (const door of scene.mirror.layout.doors) {
    const foot = camera.toScreen(scene.signPoint(door));
    tag(ui, door.area, foot, 0x2b1a12e6, PAINT.flame);
  }
}

/** In a crowd, a tag that would cover another, or the speaker's face, is left out. The one pointed at, the speaker's and yours come first. */
export function drawNameTags(
  ui: Ui,
  camera: Camera,
  view: RoomView,
  you: number,
  pointedAt: number | undefined,
  speaker?: Speaker,
): Caption[] {
  const favoured = ({ unit }: Figure): number =>
    [unit.key === you, speaker?.is(unit), unit.key === pointedAt].lastIndexOf(true);
  const shown: Rect[] = [];
  const captions: Caption[] = [];
  for (const figure of view.figures.toSorted(
    (a, b) => favoured(b) - favoured(a) || b.unit.key - a.unit.key,
  )) {
    const { unit } = figure;
    const head = headOf(camera, figure);
    if ((unit.kind === 'pet' && unit.key !== pointedAt) || unit.name === '') continue;
    const area = tagArea(ui, unit.name, head);
    if (!ui.painter.shows(area) || shown.some((other) => overlaps(other, area))) continue;
    shown.push(area);
    if (speaker?.is(unit))
      shown.push(rect(head.x - (FACE * camera.zoom) / 2, head.y, FACE * camera.zoom, FACE * camera.zoom));
    captions.push({ area, label: unit.name, key: unit.key });
    if (speaker?.is(unit)) tag(ui, unit.name, head, PAPER, PAINT.ink);
    else if (unit.key === you) tag(ui, unit.name, head, PAINT.brass, PAINT.ink);
    else tag(ui, unit.name, head);
  }
  return captions;
}

/** The newest bubble is closest to its speaker, and pushes older ones up. One pushed out of the panel is dropped. */
export function drawBubbles(ui: Ui, camera: Camera, view: RoomView, model: FloorModel): Caption[] {
  const panel = ui.painter.clipRect;
  const live = [...model.bubbles].filter(([, { until }]) => until > ui.now).slice(-MOST_BUBBLES);
  const placed: Caption[] = [];
  for (const [key, { text, until }] of live.reverse()) {
    const figure = view.figures.find(({ unit }) => unit.key === key);
    const head = figure && headOf(camera, figure);
    if (!head || !contains(inset(panel, -40), head)) continue;
    ui.requestFrame(until);
    const lay = (words: string): TextLayout => paragraphLayout(words, ui.theme.font.small, BUBBLE_WIDTH);
    const whole = lay(text.replace(/\s+/g, ' ').trim());
    const cutAt = whole.lines[BUBBLE_LINES]?.start;
    const layout = cutAt === undefined ? whole : lay(`${whole.text.slice(0, cutAt - 3).toWellFormed()}…`);

    const [w, h] = [Math.ceil(layout.width) + 18, layout.height + 10];
    const tip = head.y - (figure.unit.kind === 'pet' ? 0 : TAG_HEIGHT + 4);
    let area = rect(
      clamp(head.x - w / 2, panel.x + 4, panel.x + panel.w - w - 4),
      Math.max(panel.y + 4, tip - 6 - h),
      w,
      h,
    );
    for (const { area: other } of placed.toSorted((a, b) => b.area.y - a.area.y)) {
      if (overlaps(inset(other, -2), area)) area = { ...area, y: other.y - h - 3 };
    }
    if (area.y < panel.y) continue;
    placed.push({ area, label: text, key: `bubble ${key}` });

    const { painter } = ui;
    const bottom = area.y + h;
    painter.fill(rect(area.x, area.y + 2, w, h), fade(PAINT.ink, 0.35), 9);
    painter.fill(area, PAPER, 9);
    if (bottom < tip) {
      const tail = rect(clamp(head.x, area.x + 12, area.x + w - 12) - 6, bottom - 1, 12, 7);
      painter.drawing('bubble tail', tail, (canvas) => shape(canvas, 'M0 0h12L6 7z', '#fff'), {
        tint: PAPER,
      });
    }

    drawText(painter, layout, { x: area.x + 9, y: area.y + 5 }, PAINT.ink);
  }
  return placed;
}
