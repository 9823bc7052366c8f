import { BRASS, CREAM, CRIMSON, INK, OLD_BRASS } from '../draw/palette.js';
import { oval, symmetric } from '../draw/shapes.js';
import { bands, curl } from './dress.js';
import { brow, eye, THROAT } from './face.js';

const PLUMAGE = '#a5683a';
const SKULL = symmetric('M0 -108C70 -108 122 -70 124 0C126 50 96 80 60 92L48 104L32 96L16 108L0 100Z');
const DISC = symmetric('M0 -34C14 -74 96 -84 106 -10C112 50 50 84 0 78Z');
const WIG = symmetric('M0 -140C80 -142 134 -104 140 -40L108 -44C90 -84 40 -98 0 -84Z');

function beak(pen, { open }) {
  pen.form(`M-17 34Q0 ${84 + open * 40} 17 34Z`, OLD_BRASS, { depth: 3, outline: 3 });
  if (open) pen.flat(`M-14 36Q0 ${70 + open * 42} 14 36Z`, THROAT, 2);
  pen.form(`M0 4C14 6 22 20 20 32Q10 44 0 ${62 - open * 8}Q-10 44 -20 32C-22 20 -14 6 0 4Z`, '#f0b848', {
    depth: 6,
    outline: 3,
  });
}

export const tawny = {
  name: 'Judge Tawny',
  side: 'jud',
  blips: 'male',
  gesture: 'gavel',
  build: 1.1,
  drop: -8,
  gaze: 0,
  manner: { slant: -0.15, lid: 0.2 },
  backdrop: '#27396b',
  outfit: { sleeve: '#3a2c48', lapel: CRIMSON, waistcoat: '#2c2238', cuff: CREAM, paw: PLUMAGE },
  trimmings(pen) {
    for (let i = -5; i <= 5; i++) pen.flat(oval(i * 15, 142 - i * i * 2.9, 8), BRASS, 2.5);
    pen.form(oval(0, 156, 19), BRASS, { depth: 5, outline: 3 });
    pen.flat(oval(0, 156, 9), CRIMSON, 2);
    bands(pen);
  },
  head(pen, pose) {
    pen.form(SKULL, PLUMAGE, {
      inside: () => {
        pen.flat(DISC, '#f2d9ab', 5, '#6b3d22');
        pen.both(() => {
          pen.fill(oval(50, -6, 42), '#d9ab70');
          pen.mark([30, 58, 40, 62, 44, 72], 3, PLUMAGE);
          pen.mark([56, 50, 66, 54, 70, 62], 3, PLUMAGE);
        });
        pen.line('M-9 -72l9 9l9 -9M-6 -58l6 7l6 -7', 3, '#f2d9ab');
      },
    });
    pen.both(() => {
      for (let i = 5; i >= 0; i--) curl(pen, 134 + Math.sin(i / 1.9) * 10, -34 + i * 29, 60 + i * 2);
    });
    pen.form(WIG, '#f3ead8', {
      inside: () =>
        pen.both(() => {
          for (const x of [0, 28, 56, 82])
            pen.mark(
              [x * 0.8, -138 + x / 8, x * 1.15 + 4, -120 + x / 5, x * 1.35, -86 + x * x * 0.004],
              3,
              '#9c8a7c',
            );
        }),
    });
    for (const side of [-1, 1]) {
      eye(pen, pose, { x: side * 50, y: -8, rx: 30, ry: 31, side, iris: '#f09a2a', droop: 0.06 });
      pen.line(oval(side * 50, 2, 38, 36), 6, INK);
      pen.line(oval(side * 50, 2, 38, 36), 3, BRASS);
      brow(pen, pose, { x: side * 54, y: -52, half: 44, side, colour: INK, weight: 24 });
      brow(pen, pose, { x: side * 54, y: -52, half: 38, side, colour: '#fffaf0', weight: 17 });
    }
    pen.line('M-13 -2Q0 -12 13 -2', 4, OLD_BRASS);
    beak(pen, pose);
  },
};
