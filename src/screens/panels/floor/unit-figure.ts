import { rect, type Point, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import type { Painter } from '../../../gfx/painter.js';
import { NOBODY, type Unit } from '../../../room/model.js';
import { PAINT } from './art/brush.js';
import {
  collarDrawing,
  handDrawing,
  mannequinDrawing,
  PEDESTAL_HEIGHT,
  pedestalDrawing,
  petDrawing,
  SHADOW,
} from './art/creatures.js';
import { teamColor } from './art/mechanisms.js';
import type { Camera } from './camera.js';
import type { FigureSource } from './figures.js';
import type { Motion } from './floor-model.js';
import { project } from './projection.js';
import type { Drawing, Sprites } from './sprites.js';

const BUST_HEIGHT = 48;
const BUST_WIDTH = 50;
const MANNEQUIN_HALF = 14;
const HOP = 3.5;
const SADDLE_OFFSET = 7;

/** A unit where it appears in this frame. */
export interface Figure {
  readonly order: number;
  readonly unit: Unit;
  readonly motion: Motion;
}

export interface Easel {
  readonly painter: Painter;
  readonly camera: Camera;
  readonly sprites: Sprites;
  readonly figures: FigureSource;
}

/** From the unit's own height up to the cut edge of its bust. */
function waistOf(unit: Unit): number {
  return unit.mount !== NOBODY ? 17 : unit.posture === 'stand' ? PEDESTAL_HEIGHT : 16;
}

/** What a figure covers, in art units. */
export function figureBounds({ unit, motion }: Figure): Rect {
  const { x, y } = project(motion);
  if (unit.kind === 'pet')
    return unit.figure === 'horse' ? rect(x - 30, y - 64, 60, 66) : rect(x - 16, y - 30, 32, 32);
  const height = waistOf(unit) + BUST_HEIGHT * (unit.posture === 'lie' ? 0.55 : 1);
  return rect(x - 17, y - height, 34, height);
}

export function paintFigure(easel: Easel, { unit, motion }: Figure, isYou: boolean): void {
  const { painter, camera, sprites } = easel;
  // Art faces right, so whoever heads for the left of the screen is mirrored.
  const flip = unit.facing >= 4 && unit.facing <= 6;
  const ground = project(motion);
  const feet =
    unit.mount === NOBODY ? ground : { x: ground.x + (flip ? SADDLE_OFFSET : -SADDLE_OFFSET), y: ground.y };
  const stamp = (drawing: Drawing, dx: number, lift: number, mirrored = false): void => {
    sprites.draw(painter, drawing, camera.toScreen({ x: feet.x + dx, y: feet.y - lift }), camera.density, {
      flip: mirrored,
    });
  };
  const swing = Math.sin((motion.progress ?? 0) * 2 * Math.PI);
  const standing = unit.posture === 'stand';
  if (standing || unit.kind === 'pet') stamp(SHADOW, 0, 0);
  if (unit.kind === 'pet') {
    const look = {
      species: unit.figure,
      saddle: unit.saddle,
      sitting: !standing,
      stride: Math.round(swing) || 0,
    };
    stamp(petDrawing(look), 0, 0, flip);
    return;
  }

  const color = colorOf(unit, isYou);
  const hop = Math.abs(swing) * HOP;
  // Someone walking to a seat is still on foot.
  const afoot = standing || (motion.progress !== undefined && unit.mount === NOBODY);
  if (afoot) stamp(pedestalDrawing(color), 0, hop);
  const waist = waistOf(unit) + hop;
  const half = paintBust(easel, unit, { x: feet.x, y: feet.y - waist }, flip);
  if (half === undefined) stamp(mannequinDrawing(color), 0, waist, flip);
  stamp(collarDrawing(unit.posture === 'lie' ? PAINT.navy : color, half ?? MANNEQUIN_HALF), 0, waist);
  if (unit.hand !== '') stamp(handDrawing(unit.hand), flip ? -15 : 15, waist + 3);
}

/** Gives half the width drawn, or undefined if the character's art is not to hand. */
function paintBust(
  { painter, camera, figures }: Easel,
  unit: Unit,
  waist: Point,
  flip: boolean,
): number | undefined {
  const source = unit.figure === '' ? undefined : figures(unit.figure, BUST_HEIGHT * camera.density);
  if (!source) return undefined;
  // A sprite much wider than a figure loses its sides, and a sleeper shows only what is above the covers.
  const scale = BUST_HEIGHT / source.h;
  const w = Math.min(source.w, BUST_WIDTH / scale);
  const h = source.h * (unit.posture === 'lie' ? 0.55 : 1);
  const region = { ...source, x: source.x + (source.w - w) / 2, w, h };
  const { x, y } = camera.toScreen(waist);
  const [width, height] = [w * scale * camera.zoom, h * scale * camera.zoom];
  painter.image(region, rect(x - width / 2, y - height, width, height), { flip });
  return Math.max(12, Math.round((w * scale) / 4) * 2);
}

function colorOf(unit: Unit, isYou: boolean): Color {
  if (unit.team !== '') return teamColor(unit.team);
  return isYou ? PAINT.cream : unit.kind === 'bot' ? PAINT.green : PAINT.navy;
}
