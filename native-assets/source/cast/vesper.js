import { BRASS, CREAM, INK, NAVY, ROSE } from '../draw/palette.js';
import { oval } from '../draw/shapes.js';
import { bands, pin } from './dress.js';
import { blush, brow, eye, THROAT } from './face.js';

const FUR = '#e87a30';
const SOOT = '#4d2c2c';
const SKULL = `M-92 -62C-76 -92 -50 -102 -26 -104Q-28 -118 -40 -128Q-10 -126 8 -110Q12 -122 8 -134Q34 -122 40 -100
  C60 -94 80 -80 88 -58C95 -38 96 -12 93 8Q114 17 134 18C144 44 116 66 84 69C62 92 30 100 0 99
  C-40 98 -80 86 -102 68Q-128 68 -148 54L-128 40Q-152 32 -166 10Q-126 8 -108 -14C-104 -32 -100 -48 -92 -62Z`;

function ear(pen) {
  pen.form('M-42 14C-46 -50 -16 -108 14 -136C44 -96 58 -36 42 22Z', FUR, {
    inside: () => {
      pen.fill('M-50 -70L-14 -84L-4 -72L10 -88L24 -72L60 -80V-150H-50Z', SOOT);
      pen.flat('M-20 14C-22 -30 -6 -66 12 -88C28 -60 34 -20 26 16Z', '#8a3f38', 2.5);
      pen.fill('M-22 16L-16 -34L-4 -20L6 -46L12 -18L26 -28L26 18Z', CREAM);
    },
  });
}

function snout(pen, { smile, open, snarl }) {
  const corner = 57 - smile * 14;
  const lip = `M128 46C114 62 90 70 62 68Q14 ${66 + smile * 3} -12 ${corner}`;
  const gape = Math.max(open, snarl * 0.3) * 34;
  if (gape > 0) {
    const chin = `M-8 98C30 ${100 + gape / 3} 62 ${96 + gape} 88 ${74 + gape}Q100 ${62 + gape} 94 66`;
    pen.fill(`${chin}L30 70Z`, CREAM);
    pen.line(chin, 4);
    const cavity = `M-12 ${corner}C4 ${70 + gape * 0.7} 52 ${78 + gape} 80 ${66 + gape}Q90 76 90 67L62 68Q14 ${66 + smile * 3} -12 ${corner}Z`;
    pen.fill(cavity, open ? THROAT : '#fff');
    pen.within(cavity, () => {
      if (open) pen.fill(oval(44, 75 + gape, 30, 14), ROSE);
      if (open) pen.fill('M62 62l8 19l9 -19Z', '#fff');
      else pen.line('M20 60v40M44 60v40M68 60v40', 1.5);
    });
    pen.line(cavity, 3.5);
  }
  pen.line(lip, 4);
  pen.mark([36, -4, 56, 6, 110, 13], 4.5);
  pen.mark([-6, corner - 8, -15, corner - 4, -17, corner + 7], 4);
  pen.flat('M110 20C116 10 140 11 145 20C146 32 136 42 129 41C119 39 108 30 110 20Z', INK);
  pen.fill(oval(125, 19, 7, 3), '#a08c94');
  for (const [x, y] of [
    [78, 52],
    [91, 50],
    [85, 58],
  ])
    pen.fill(oval(x, y, 1.7), SOOT);
}

export const vesper = {
  name: 'Vesper',
  side: 'def',
  blips: 'female',
  gesture: 'point',
  backdrop: '#2c6150',
  outfit: { sleeve: NAVY, lapel: '#3b5596', waistcoat: '#c9953f', cuff: BRASS, paw: '#6a3d34' },
  tail(pen, { ears }) {
    pen.at({ x: -110, y: 290, turn: -ears / 3 }, () =>
      pen.form(
        'M20 30C-110 30 -190 -60 -168 -160L-184 -166C-170 -230 -130 -270 -132 -312C-70 -286 -36 -230 -40 -176L-26 -186C-20 -130 -20 -90 30 -60Z',
        FUR,
        {
          depth: 26,
          inside: () => {
            pen.fill(
              'M-200 -170Q-164 -180 -152 -208Q-148 -184 -134 -168Q-118 -188 -116 -214Q-104 -190 -86 -178Q-74 -200 -78 -224Q-56 -206 -20 -200V-330H-200Z',
              CREAM,
            );
            for (const [x, y] of [
              [-140, -130],
              [-112, -140],
              [-124, -84],
            ])
              pen.mark([x, y, x, y + 26, x + 14, y + 48], 4, '#a8481f');
          },
        },
      ),
    );
  },
  trimmings(pen) {
    bands(pen);
    pin(pen, 67, 84);
  },
  head(pen, pose) {
    pen.at({ x: 48, y: -72, turn: 8 + pose.ears, scale: 0.92 }, () => ear(pen));
    pen.at({ x: -58, y: -68, flip: -1, turn: 12 + pose.ears }, () => ear(pen));
    pen.form(SKULL, FUR, {
      depth: 15,
      inside: () => {
        pen.fill('M-170 18C-110 34 -84 12 -44 20C-10 28 20 42 60 40C90 40 110 34 145 28V110H-170Z', CREAM);
        pen.mark([-84, -58, -64, -92, -24, -92], 8, '#f7a35c');
        blush(pen, -58, 30);
        pen.mark([30, 2, 56, 20, 112, 22], 9, '#f7a35c');
        pen.mark([-104, 2, -112, 12, -130, 16], 3, SOOT);
        pen.mark([-88, 52, -100, 56, -116, 54], 3, '#b99a88');
      },
    });
    const iris = '#3fae7c';
    eye(pen, pose, { x: -28, y: -16, rx: 28, ry: 29, side: -1, iris, lashes: true });
    eye(pen, pose, { x: 60, y: -24, rx: 19, ry: 26, side: 1, iris, lashes: true });
    brow(pen, pose, { x: -28, y: -57, half: 26, side: -1, colour: SOOT });
    brow(pen, pose, { x: 56, y: -62, half: 20, side: 1, colour: SOOT });
    snout(pen, pose);
  },
};
