import { CREAM, CRIMSON, INK, SHADE } from '../draw/palette.js';
import { oval, symmetric } from '../draw/shapes.js';
import { brow, eye, mouth, whiskers } from './face.js';

const FUR = '#97909c';
const MASK = '#3d3444';
const TWEED = '#8a6a3c';
const SKULL = symmetric(
  `M0 -96C60 -96 98 -66 108 -22Q124 4 156 16Q146 30 130 34L146 52Q122 62 102 62C74 90 36 100 0 100Z`,
);

function cap(pen) {
  pen.form('M-84 4C-104 -34 -50 -62 8 -60C66 -58 98 -26 78 4Z', '#4f7458', {
    depth: 9,
    inside: () => pen.line('M4 -60Q-40 -40 -46 4M4 -60Q8 -30 4 4M4 -60Q44 -40 48 4', 2.5, SHADE),
  });
  pen.form('M-76 2Q0 -22 74 2Q60 22 0 16Q-54 20 -76 2Z', '#3a5a46', { depth: 5 });
  pen.flat(oval(4, -61, 10, 6), '#3a5a46');
}

export const pilfer = {
  name: 'Pilfer',
  side: 'wit',
  blips: 'male',
  gesture: 'slam',
  build: 0.96,
  drop: 6,
  gaze: 0,
  manner: { slant: -0.1, quirk: 0.9, smile: 0.9, tilt: -4 },
  backdrop: '#a5573c',
  outfit: { sleeve: TWEED, lapel: '#6b4d2a', waistcoat: '#5c4668', cuff: '#6b4d2a', paw: '#544a5c' },
  tail(pen, { ears }) {
    pen.at({ x: 120, y: 280, turn: 20 + ears / 3 }, () =>
      pen.form('M-30 20C-10 -60 -40 -120 -16 -200C0 -250 30 -270 44 -284C90 -220 110 -90 40 30Z', FUR, {
        depth: 16,
        inside: () => {
          for (const y of [-262, -196, -130, -64]) pen.line(`M-50 ${y}Q30 ${y - 26} 120 ${y + 20}`, 32, MASK);
        },
      }),
    );
  },
  trimmings(pen) {
    pen.form('M-52 0Q0 30 52 0L56 22Q30 70 -6 100Q-40 66 -56 22Z', CRIMSON, {
      depth: 7,
      inside: () => {
        for (const [x, y] of [
          [-30, 40],
          [0, 46],
          [28, 38],
          [-14, 68],
          [12, 68],
        ])
          pen.fill(oval(x, y, 4), CREAM);
      },
    });
    // The cherry stain that gives him away.
    pen.fill('M22 124c10 -10 22 0 18 10c-2 8 -6 6 -6 18c-8 4 -6 -10 -10 -12s-6 -10 -2 -16Z', '#c22a45');
  },
  head(pen, pose) {
    pen.both(() =>
      pen.at({ x: 76, y: -62, turn: 28 + pose.ears }, () =>
        pen.form('M-36 12C-42 -34 -20 -68 0 -76C24 -66 42 -32 36 14Z', CREAM, {
          depth: 8,
          inside: () => pen.fill('M-22 12C-26 -24 -12 -48 0 -56C14 -46 26 -22 22 14Z', MASK),
        }),
      ),
    );
    pen.form(SKULL, FUR, {
      inside: () =>
        pen.both(() => {
          pen.fill('M8 -20C20 -80 90 -70 108 -14L160 20V56L100 60L0 40Z', '#efe6dc');
          pen.fill('M10 -8C24 -50 76 -46 94 -12Q108 16 132 32Q100 54 62 40Q28 26 10 16Z', MASK);
          pen.fill('M-1 -80Q12 -50 9 16H-1Z', '#655c6e');
        }),
    });
    pen.flat(
      'M-46 62C-46 34 -22 12 0 10C22 12 46 34 46 62C44 88 20 97 0 97C-20 97 -44 88 -46 62Z',
      CREAM,
      2,
      '#655c6e',
    );
    for (const side of [-1, 1]) {
      eye(pen, pose, {
        x: side * 50,
        y: -6,
        rx: 23,
        ry: 25,
        side,
        iris: '#d9a032',
        droop: 0.13,
        lidColour: CREAM,
      });
      brow(pen, pose, { x: side * 50, y: -50, half: 24, side, colour: INK });
    }
    pen.at({ y: 44 }, () => {
      mouth(pen, pose, { half: 35 });
      pen.flat('M-17 -17Q0 -25 17 -17Q18 -4 0 3Q-18 -4 -17 -17Z', INK);
      pen.fill(oval(-4, -16, 7, 3), '#a08c94');
      whiskers(pen, 48, 8, 66);
    });
    pen.at({ x: 8, y: pose.sweat ? -126 : -86, turn: pose.sweat ? 18 : 7, scale: 0.92 }, () => cap(pen));
  },
};
