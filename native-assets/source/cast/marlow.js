import { BRASS, CREAM, INK } from '../draw/palette.js';
import { oval, symmetric } from '../draw/shapes.js';
import { bands, curl, pin } from './dress.js';
import { blush, brow, eye, mouth, whiskers } from './face.js';

const FUR = '#8f5a3a';
const BIB = '#f0dab4';
const SKULL = symmetric('M0 -92C64 -92 104 -58 112 -6C126 30 114 62 84 80C60 96 30 101 0 101Z');
const WIG = symmetric('M0 -128C50 -128 86 -108 94 -68C60 -84 30 -86 0 -78Z');

export const marlow = {
  name: 'Marlow',
  side: 'def',
  blips: 'male',
  gesture: 'slam',
  manner: { lid: 0.08, slant: -0.05, smile: 1, tilt: 2 },
  backdrop: '#c9a262',
  outfit: { sleeve: '#2b6774', lapel: '#1f4552', waistcoat: '#b5563c', cuff: BRASS, paw: FUR },
  tail(pen) {
    pen.form('M-90 330C-220 320 -270 200 -232 70C-206 150 -180 210 -90 230Z', FUR, { depth: 14 });
  },
  trimmings(pen) {
    bands(pen);
    pin(pen, 67, 84);
  },
  head(pen, pose) {
    pen.both(() => {
      const y = -36 + pose.ears / 2;
      pen.form(oval(112, y, 22), FUR, { depth: 6, inside: () => pen.fill(oval(113, y + 2, 11), '#55301f') });
    });
    pen.form(SKULL, FUR, {
      inside: () => {
        pen.fill('M-130 30C-80 10 -50 26 -20 12Q14 -8 44 12C70 24 90 10 130 28V110H-130Z', BIB);
        blush(pen, -66, 36);
        blush(pen, 86, 34);
      },
    });
    pen.form(WIG, '#f3ead8', {
      depth: 8,
      inside: () =>
        pen.both(() => pen.line('M0 -128V-80M24 -126Q34 -104 32 -82M48 -120Q62 -100 60 -80', 2, '#9c8a7c')),
    });
    pen.both(() => {
      curl(pen, 94, -64, 46);
      curl(pen, 80, -91, 46);
    });
    const iris = '#4f9fc4';
    eye(pen, pose, { x: -36, y: -14, rx: 22, ry: 25, side: -1, iris });
    eye(pen, pose, { x: 56, y: -14, rx: 20, ry: 24, side: 1, iris });
    brow(pen, pose, { x: -36, y: -53, half: 21, side: -1, colour: BIB, weight: 11 });
    brow(pen, pose, { x: 54, y: -53, half: 19, side: 1, colour: BIB, weight: 11 });
    pen.at({ x: 14, y: 38 }, () => {
      pen.both(() => pen.fill(oval(24, 2, 32, 23), CREAM));
      mouth(pen, pose, { half: 42 });
      pen.flat('M-23 -20Q0 -31 23 -20Q24 -6 0 3Q-24 -6 -23 -20Z', INK);
      pen.fill(oval(-5, -20, 9, 3), '#a08c94');
      whiskers(pen, 44, 4, 96);
    });
  },
};
