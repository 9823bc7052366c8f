import { rect, type Point, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import type { Painter } from '../../../gfx/painter.js';
import { NOBODY, type Unit } from '../../../room/model.js';
import { PAINT } from './art/brush.js';
import { handDrawing, mannequinDrawing, petDrawing, SHADOW } from './art/creatures.js';
import { teamColor } from './art/mechanisms.js';
import { legsDrawing, LIMELIGHT, OWN_RING, STRIDES, voiceDrawing, WAIST } from './art/people.js';
import type { Camera } from './camera.js';
import type { FigureSource } from './figures.js';
import type { Motion } from './floor-model.js';
import { project } from './projection.js';
import type { Speaker } from './speaker.js';
import type { Drawing, Sprites } from './sprites.js';

const BUST_HEIGHT = 62;
/** The foot of a bust is rounded off to the hips over this height, in slices. */
const TAPER = { height: 15, hips: 24, slices: 10 };
const BOB = 2.5;
const SWAY = 1.5;
const SADDLE_OFFSET = 7;
/** A sleeper shows only what is above the covers. */
const ABOVE_COVERS = 0.55;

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
  readonly speaker?: Speaker | undefined;
}

/** Someone walking to a seat is still on foot. */
function isAfoot({ unit, motion }: Figure): boolean {
  return unit.mount === NOBODY && (unit.posture === 'stand' || motion.progress !== undefined);
}

/** From the unit's own height up to the cut edge of its bust. */
const waistOf = (figure: Figure): number => (isAfoot(figure) ? WAIST : 19);

/** What a figure covers, in art units. */
export function figureBounds(figure: Figure): Rect {
  const { unit, motion } = figure;
  const { x, y } = project(motion);
  if (unit.kind === 'pet')
    return unit.figure === 'horse' ? rect(x - 30, y - 64, 60, 66) : rect(x - 16, y - 30, 32, 32);
  const height = waistOf(figure) + BUST_HEIGHT * (unit.posture === 'lie' ? ABOVE_COVERS : 1);
  return rect(x - 22, y - height, 44, height);
}

export function paintFigure(easel: Easel, figure: Figure, isYou: boolean): void {
  const { painter, camera, sprites } = easel;
  const { unit, motion } = figure;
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
  if (unit.kind === 'pet') {
    const sitting = unit.posture !== 'stand';
    const look = { species: unit.figure, saddle: unit.saddle, sitting, stride: Math.round(swing) || 0 };
    stamp(SHADOW, 0, 0);
    stamp(petDrawing(look), 0, 0, flip);
    return;
  }

  const speaker = easel.speaker?.is(unit) ? easel.speaker : undefined;
  const syllable = speaker?.said === undefined ? undefined : Math.floor(speaker.said / 4);
  const color = colorOf(unit);
  if (speaker) stamp(LIMELIGHT, 0, 0);
  if (isAfoot(figure)) {
    stamp(SHADOW, 0, 0);
    if (isYou) stamp(OWN_RING, 0, 0);
    const stride = motion.progress === undefined ? undefined : Math.floor(motion.progress * STRIDES);
    stamp(legsDrawing(unit.team === '' ? PAINT.iron : color, stride), 0, 0, flip);
  }
  const bounce = camera.steady ? 0 : 1;
  const sway = bounce * swing * SWAY;
  const waist = waistOf(figure) + bounce * (Math.abs(swing) * BOB + ((syllable ?? 0) % 2) * 1.5);
  if (!paintBust(easel, unit, { x: feet.x + sway, y: feet.y - waist }, flip))
    stamp(mannequinDrawing(color), sway, waist, flip);
  const ahead = flip ? -1 : 1;
  if (unit.hand !== '') stamp(handDrawing(unit.hand), ahead * 19, waist + 3);
  if (syllable !== undefined) stamp(voiceDrawing(1 + (syllable % 3)), ahead * 24, waist + 40, flip);
}

/** False if the character's art is not to hand. */
function paintBust({ painter, camera, figures }: Easel, unit: Unit, waist: Point, flip: boolean): boolean {
  const source = unit.figure === '' ? undefined : figures.bust(unit.figure, BUST_HEIGHT * camera.density);
  if (!source) return false;
  const { density } = camera;
  const { scale } = painter;
  const texels = source.h / (BUST_HEIGHT * density);
  const whole = Math.floor(source.w / texels / 2);
  const height = Math.floor(BUST_HEIGHT * density * (unit.posture === 'lie' ? ABOVE_COVERS : 1));
  const foot = camera.toScreen(waist);
  /** Some rows, counted from the top, and some columns either side of the middle, all in pixels. */
  const slice = (from: number, to: number, half: number): void => {
    const [w, h] = [2 * half, to - from];
    const region = {
      ...source,
      x: source.x + source.w / 2 - half * texels,
      y: source.y + from * texels,
      w: w * texels,
      h: h * texels,
    };
    if (h > 0)
      painter.image(
        region,
        rect(foot.x - half / scale, foot.y - (height - from) / scale, w / scale, h / scale),
        { flip },
      );
  };
  const rowOf = (step: number): number =>
    Math.round(height - TAPER.height * density * (1 - step / TAPER.slices) ** 1.5);
  const hips = Math.min(whole, (TAPER.hips * density) / 2);
  slice(0, rowOf(0), whole);
  for (let step = 0; step < TAPER.slices; step++) {
    const depth = 1 - (1 - (step + 0.5) / TAPER.slices) ** 1.5;
    slice(rowOf(step), rowOf(step + 1), Math.round(hips + (whole - hips) * Math.sqrt(1 - depth ** 2)));
  }
  return true;
}

function colorOf(unit: Unit): Color {
  if (unit.team !== '') return teamColor(unit.team);
  return unit.kind === 'bot' ? PAINT.green : PAINT.navy;
}
