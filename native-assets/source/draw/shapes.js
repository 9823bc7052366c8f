// Shapes are Path2D objects or SVG path data. No function here changes its arguments.
import { Path2D, PathOp } from '@napi-rs/canvas';

export const path = (shape) => new Path2D(shape);
export const radians = (degrees) => (degrees * Math.PI) / 180;
export const moved = (shape, e, f) => path(shape).transform({ a: 1, b: 0, c: 0, d: 1, e, f });
export const mirrored = (shape) => path(shape).transform({ a: -1, b: 0, c: 0, d: 1, e: 0, f: 0 });
export const union = (...shapes) => shapes.map(path).reduce((all, next) => all.op(next, PathOp.Union));
export const overlap = (a, b) => path(a).op(path(b), PathOp.Intersect);
export const without = (a, b) => path(a).op(path(b), PathOp.Difference);
export const polygon = (points) => `M${points.join(' L')}Z`;
export const polar = (degrees, r) => [Math.cos(radians(degrees)) * r, Math.sin(radians(degrees)) * r];

/** Joins a right half, closed along x = 0, to its mirror image. */
export const symmetric = (half) => union(moved(half, -0.2, 0), moved(mirrored(half), 0.2, 0));

export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0Z`;

export function box(x, y, width, height, radius = 0) {
  const shape = new Path2D();
  shape.roundRect(x, y, width, height, radius);
  return shape;
}

/** A round-headed arch centred on x. */
export const arch = (x, top, half, bottom) =>
  `M${x - half} ${bottom}V${top + half}a${half} ${half} 0 0 1 ${2 * half} 0V${bottom}Z`;

/** A limb from one circle to another. */
export function capsule([x1, y1], r1, [x2, y2], r2) {
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const shape = new Path2D();
  shape.arc(x1, y1, r1, angle + Math.PI / 2, angle + Math.PI * 1.5);
  shape.arc(x2, y2, r2, angle - Math.PI / 2, angle + Math.PI / 2);
  shape.closePath();
  return shape;
}

/** A brush mark along a quadratic curve, pointed at both ends. */
export function brush([x1, y1, cx, cy, x2, y2], width) {
  const scale = width / Math.hypot(x2 - x1, y2 - y1);
  const [nx, ny] = [(y1 - y2) * scale, (x2 - x1) * scale];
  return `M${x1} ${y1}Q${cx + nx} ${cy + ny} ${x2} ${y2}Q${cx - nx} ${cy - ny} ${x1} ${y1}Z`;
}

export const star = (points, outer, inner) =>
  polygon(
    Array.from({ length: points * 2 }, (_, i) => polar((i * 180) / points - 90, i % 2 ? inner : outer)),
  );
