import { Path2D } from '@napi-rs/canvas';
import { centered, type Rect } from '../common/rect.js';
import type { Color } from '../gfx/color.js';
import type { Painter } from '../gfx/painter.js';

/** An SVG path on a 24-unit square, drawn as a line with round ends. */
export type Icon = string;

export const circle = (x: number, y: number, r: number): Icon =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const box = (x: number, y: number, w: number, h: number): Icon =>
  `M${x + 2} ${y}h${w - 4}q2 0 2 2v${h - 4}q0 2-2 2h${4 - w}q-2 0-2-2v${4 - h}q0-2 2-2z`;

const dot = (x: number, y: number): Icon => circle(x, y, 0.4);
const ring = circle(12, 12, 9);
const speaker = 'M3.5 9.5H7L12 5v14l-5-4.5H3.5z';
const tray = 'M4 15v3q0 2 2 2h12q2 0 2-2v-3';
const gear = `M${Array.from({ length: 32 }, (_, step) => {
  const [angle, reach] = [((step - 0.5) * Math.PI) / 16, step % 4 < 2 ? 9.5 : 7];
  return `${(12 + reach * Math.cos(angle)).toFixed(2)} ${(12 + reach * Math.sin(angle)).toFixed(2)}`;
}).join('L')}z`;

export const icons = {
  alert: `M12 3.5 21.5 20h-19zM12 10v4${dot(12, 17)}`,
  back: 'M19.5 12h-15M11 5.5 4.5 12l6.5 6.5',
  bell: 'M4.5 17.5q2-2 2-7.5a5.5 5.5 0 0 1 11 0q0 5.5 2 7.5zM10.5 21h3',
  bolt: 'M13.5 2.5 5 13.5h6l-.5 8 8.5-11h-6z',
  briefcase: `${box(3, 7.5, 18, 12.5)}M8.5 7.5V4h7v3.5M3 13h18M12 12v2.5`,
  chat: 'M6 4h12q3 0 3 3v7q0 3-3 3h-7l-4.5 4v-4H6q-3 0-3-3V7q0-3 3-3z',
  check: 'M5 12.5l4.7 4.7L19 7',
  clock: `${ring}M12 7v5.3l3.3 2`,
  close: 'M6.5 6.5l11 11M17.5 6.5l-11 11',
  copy: `${box(8.5, 8.5, 12, 12)}M4.5 15.5h-1v-10q0-2 2-2h10v1`,
  door: `M3 20.5h18M6 20.5v-17h12v17${dot(14.5, 12.5)}`,
  down: 'M6.5 9.5 12 15l5.5-5.5',
  download: `${tray}M12 4v11M7.5 10.5 12 15l4.5-4.5`,
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  eye: `M2.5 12Q6.5 5.5 12 5.5T21.5 12Q17.5 18.5 12 18.5T2.5 12z${circle(12, 12, 2.8)}`,
  file: 'M5.5 3h8l5 5v13h-13zM13.5 3v5h5',
  film: `${box(3, 5, 18, 14)}M10 9.2v5.6l5-2.8z`,
  floor: 'M12 5.5 22 12l-10 6.5L2 12zM7 8.75l10 6.5M17 8.75l-10 6.5',
  folder: 'M3 5h6l2 2.5h10V19H3z',
  gavel: 'M13 3l7.5 7.5-3.5 3.5L9.5 6.5zM13 10.5l-9 9M13 21h8',
  globe: `${ring}M3 12h18M12 3q-8 9 0 18q8-9 0-18`,
  grid: `${box(4, 4, 6.5, 6.5)}${box(13.5, 4, 6.5, 6.5)}${box(4, 13.5, 6.5, 6.5)}${box(13.5, 13.5, 6.5, 6.5)}`,
  image: `${box(3, 4, 18, 16)}M3.5 17l5-5 4 4 3-2.5 5 4${circle(15.5, 8.8, 1.2)}`,
  info: `${ring}M12 11.5V16${dot(12, 8)}`,
  keyboard: `${box(2.5, 6, 19, 12)}M8 14.5h8${dot(7, 10)}${dot(12, 10)}${dot(17, 10)}`,
  layout: `${box(3, 4, 18, 16)}M14.5 4v16M3 14h11.5`,
  left: 'M14.5 6.5 9 12l5.5 5.5',
  link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11',
  lock: `${box(5, 10.5, 14, 10)}M8 10.5v-3a4 4 0 0 1 8 0v3`,
  minus: 'M5.5 12h13',
  more: `${circle(5.5, 12, 0.8)}${circle(12, 12, 0.8)}${circle(18.5, 12, 0.8)}`,
  music: `M9 17.5V6l10.5-2.5v12${circle(6.5, 17.5, 2.5)}${circle(17, 15.5, 2.5)}`,
  mute: `${speaker}M16 9.5l5 5M21 9.5l-5 5`,
  next: 'M6 6v12l9-6zM18.5 6v12',
  pause: 'M8.5 5.5v13M15.5 5.5v13',
  play: 'M7.5 5v14L19 12z',
  plus: 'M5.5 12h13M12 5.5v13',
  previous: 'M18 6v12l-9-6zM5.5 6v12',
  refresh: 'M19.5 14.5a8 8 0 1 1-1.5-7.8L20 9M20 4v5h-5',
  right: 'M9.5 6.5 15 12l-5.5 5.5',
  scales: 'M12 3.5v17M8 20.5h8M5.5 7h13M5.5 7l-3 7q3 3 6 0zM18.5 7l-3 7q3 3 6 0z',
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5l5 5`,
  send: 'M3.5 4 21 12 3.5 20l3-8zM6.5 12H13',
  settings: `${gear}${circle(12, 12, 2.8)}`,
  shield: 'M12 3l7.5 3v6q0 6-7.5 9-7.5-3-7.5-9V6z',
  sparkle: 'M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z',
  star: 'M12 3.2l2.7 5.7 6.3.9-4.6 4.4 1.1 6.2-5.5-3-5.5 3 1.1-6.2L3 9.8l6.3-.9z',
  stop: box(6, 6, 12, 12),
  trash: 'M4 6.5h16M9.5 6.5v-3h5v3M6 6.5l1 14h10l1-14M10 11v5M14 11v5',
  undo: 'M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10',
  up: 'M6.5 14.5 12 9l5.5 5.5',
  upload: `${tray}M12 15V4M7.5 8.5 12 4l4.5 4.5`,
  user: `${circle(12, 8, 4)}M4.5 20.5q1-5.5 7.5-5.5t7.5 5.5`,
  users: `${circle(9, 8.5, 3.5)}M2.5 20q1-5 6.5-5t6.5 5M16 5.2a3.5 3.5 0 0 1 0 6.6M18 15.5q3 1.2 3.5 4.5`,
  volume: `${speaker}M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12`,
} as const satisfies Record<string, Icon>;

export interface IconOptions {
  readonly size?: number;
  readonly filled?: boolean;
}

/** Centred in `area`. */
export function drawIcon(
  painter: Painter,
  icon: Icon,
  area: Rect,
  color: Color,
  { size = 18, filled = false }: IconOptions = {},
): void {
  painter.drawing(
    filled ? `filled ${icon}` : icon,
    centered(area, size, size),
    (canvas) => {
      const path = new Path2D(icon);
      canvas.scale(size / 24, size / 24);
      canvas.fillStyle = canvas.strokeStyle = '#fff';
      canvas.lineCap = canvas.lineJoin = 'round';
      canvas.lineWidth = size > 28 ? 1.4 : 1.9;
      canvas.stroke(path);
      if (filled) canvas.fill(path);
    },
    { tint: color },
  );
}
