/** AO2 art stops at the waist, so the floor draws the rest of a person. They face right. */
import { rect } from '../../../../common/rect.js';
import type { Color } from '../../../../gfx/color.js';
import type { Drawing } from '../sprites.js';
import { blend, haze, oval, PAINT, shape, tone } from './brush.js';

const { brass, ink, flame } = PAINT;
/** From the floor to the cut edge of a bust. */
export const WAIST = 25;
/** Pictures in one cycle of two steps. */
export const STRIDES = 8;

/** The origin is between the feet. `stride` counts through a walk, and is undefined at rest. */
export function legsDrawing(trousers: Color, stride: number | undefined): Drawing {
  const phase = ((stride ?? 0) / STRIDES) * 2 * Math.PI;
  return {
    key: `legs ${trousers} ${stride}`,
    bounds: rect(-24, -WAIST - 8, 48, WAIST + 18),
    draw(canvas) {
      for (const side of [1, -1]) {
        const reach = stride === undefined ? 0 : Math.sin(phase) * side * 8;
        const lift = stride === undefined ? 0 : Math.max(0, Math.cos(phase) * side) * 4.5;
        const hip = side * 5.5;
        const [x, y] = [hip * 0.9 + reach, -3 - side * 1.4 - lift + reach / 4];
        const leg = `M${hip} ${-WAIST + 2}Q${(hip + x) / 2 + lift} ${y - 9} ${x} ${y - 1}`;
        shape(canvas, leg, tone(ink), 10.4);
        shape(canvas, leg, tone(trousers, side * -0.12), 8.6);
        shape(canvas, `M${x - 5} ${y + 4}v-3q5-3 8-1 5 1 5 4.5z`, tone(ink, 0.08));
        shape(canvas, `M${x + 2} ${y + 1}l3 1`, tone(ink, 0.5), 0.9);
      }
      const hips = `M-12.5 ${-WAIST - 6}h25v7q-1 5-3 7h-19q-2-2-3-7z`;
      shape(canvas, `M-12.5 ${-WAIST - 4}v5q1 5 2 7M12.5 ${-WAIST - 4}v5q-1 5-2 7`, tone(ink), 1.6);
      shape(
        canvas,
        hips,
        blend(canvas, { x: 0, y: -WAIST }, { x: 0, y: 8 - WAIST }, tone(trousers, -0.5), tone(trousers)),
      );
    },
  };
}

/** Under the player's own feet. */
export const OWN_RING: Drawing = {
  key: 'own ring',
  bounds: rect(-26, -14, 52, 28),
  draw: (canvas) => oval(canvas, [0, 0, 21, 10.5], tone(brass, 0.2, 0.9), 1.8),
};

/** Behind whoever is speaking. The origin is at their feet. */
export const LIMELIGHT: Drawing = {
  key: 'limelight',
  bounds: rect(-54, -112, 108, 134),
  draw(canvas) {
    haze(canvas, [0, -56, 52, 54], flame, 0.5);
    haze(canvas, [0, 0, 40, 20], flame, 0.7);
  },
};

/** Beside a speaker's head. */
export function voiceDrawing(waves: number): Drawing {
  return {
    key: `voice ${waves}`,
    bounds: rect(-3, -14, 20, 28),
    draw(canvas) {
      const arcs = ['M1-4q3 4 0 8', 'M5-7q5 7 0 14', 'M9-10q7 10 0 20'].slice(0, waves).join('');
      shape(canvas, arcs, tone(ink, 0, 0.7), 3.6);
      shape(canvas, arcs, tone(flame, 0.5), 1.8);
    },
  };
}
