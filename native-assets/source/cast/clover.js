import { CREAM, GREEN, ROSE } from '../draw/palette.js';
import { oval, symmetric } from '../draw/shapes.js';
import { bow } from './dress.js';
import { blush, brow, eye, mouth, whiskers } from './face.js';

const FUR = '#d5a470';
const UMBER = '#6a4230';
const SKULL = symmetric(
  'M0 -98C52 -98 80 -62 84 -14Q94 10 116 20L104 32L114 48Q98 58 90 62C70 88 36 98 0 98Z',
);

function ear(pen) {
  pen.form('M-18 14C-42 -50 -34 -140 4 -184C44 -136 42 -50 18 14Z', FUR, {
    depth: 9,
    inside: () => {
      pen.fill('M-40 -140L-10 -150L2 -140L14 -152L40 -142V-200H-40Z', UMBER);
      pen.flat('M-4 0C-20 -50 -16 -104 3 -136C22 -100 20 -50 6 0Z', ROSE, 2, UMBER);
    },
  });
}

function foldedEar(pen) {
  pen.form('M-18 14C-36 -40 -34 -96 -14 -126Q10 -140 30 -112C38 -70 32 -30 18 14Z', FUR, {
    depth: 9,
    inside: () => pen.flat('M-4 0C-18 -40 -16 -80 0 -110C18 -80 18 -40 6 0Z', ROSE, 2, UMBER),
  });
  pen.form('M-16 -124C10 -158 76 -128 98 -66C50 -66 10 -90 -16 -124Z', FUR, {
    depth: 8,
    inside: () => pen.fill(oval(98, -70, 34), UMBER),
  });
}

export const clover = {
  name: 'Clover',
  side: 'hld',
  blips: 'female',
  gesture: 'slam',
  build: 0.88,
  drop: 26,
  manner: { lid: 0.04, slant: -0.2, lift: 0.2, smile: 1, tilt: -3 },
  backdrop: '#3b5596',
  outfit: { sleeve: '#3f8466', lapel: GREEN, waistcoat: '#ecd9ae', cuff: GREEN, paw: '#ecd0a6' },
  trimmings(pen) {
    bow(pen, '#eab43f');
    for (const [x, y] of [
      [68, 96],
      [60, 108],
      [76, 108],
    ])
      pen.flat(oval(x, y, 7), '#9ad67c', 2);
  },
  head(pen, pose) {
    pen.at({ x: 36, y: -80, turn: 8 + pose.ears }, () => ear(pen));
    pen.at({ x: -36, y: -80, flip: -1, turn: 10 + pose.ears }, () =>
      pose.sweat ? ear(pen) : foldedEar(pen),
    );
    pen.form(SKULL, FUR, {
      inside: () => {
        pen.fill('M-120 54C-70 34 -30 40 -10 14Q12 -20 30 14C50 40 80 34 120 54V110H-120Z', CREAM);
        pen.fill(oval(-32, -10, 32, 38), '#ecd0a6');
        pen.fill(oval(48, -10, 28, 37), '#ecd0a6');
        blush(pen, -56, 36);
        blush(pen, 70, 34);
      },
    });
    pen.fill('M-22 -90Q-20 -112 -4 -122L0 -106Q10 -120 26 -120Q20 -104 26 -90Z', FUR);
    pen.line('M-21 -98Q-18 -112 -4 -122L0 -106Q10 -120 26 -120Q20 -106 24 -97', 3.5);
    const iris = '#a8622e';
    eye(pen, pose, { x: -32, y: -8, rx: 24, ry: 30, side: -1, iris, lashes: true });
    eye(pen, pose, { x: 48, y: -8, rx: 21, ry: 29, side: 1, iris, lashes: true });
    brow(pen, pose, { x: -32, y: -56, half: 19, side: -1, colour: UMBER, weight: 8 });
    brow(pen, pose, { x: 46, y: -56, half: 17, side: 1, colour: UMBER, weight: 8 });
    pen.at({ x: 12, y: 38 }, () => {
      mouth(pen, pose, { half: 27, incisors: true });
      pen.flat('M-12 -12Q0 -17 12 -12Q10 -3 0 2Q-10 -3 -12 -12Z', '#d9706e');
      whiskers(pen, 50, 8, 72);
    });
  },
};
