import { BRASS, CRIMSON, INK, ROSE } from '../draw/palette.js';
import { oval } from '../draw/shapes.js';
import { cravat, pin } from './dress.js';
import { brow, eye, THROAT } from './face.js';

const PLUMAGE = '#363c63';
const SHEEN = '#5d6da6';
const HORN = '#7c8096';
const SKULL = `M84 -56C70 -112 10 -132 -40 -126Q-80 -128 -112 -152Q-112 -124 -98 -108Q-128 -106 -154 -118
  Q-144 -86 -116 -70Q-134 -60 -156 -62Q-138 -32 -108 -24C-112 10 -106 40 -116 72L-88 62Q-88 84 -94 102L-60 84
  Q-54 100 -52 114L-24 92L-4 112L14 90L42 106L46 80L72 86C66 56 102 20 84 -56Z`;

function beak(pen, { smile, open }) {
  const corner = 30 - smile * 11;
  pen.flat(`M-6 ${corner}L150 36L${140 - open * 12} ${42 + open * 44}L20 50Z`, THROAT);
  pen.at({ x: 0, y: 30, turn: open * 19 }, () => {
    pen.fill(oval(70, 6, 44, 9), ROSE);
    pen.form('M-4 -4Q80 2 176 12C140 38 60 42 20 30Q0 18 -4 -4Z', '#5c6078', { depth: 7 });
  });
  pen.form(
    `M-8 ${corner}C10 10 18 -12 38 -24C110 -38 186 -8 204 56C170 34 60 ${40 + smile * 2} -8 ${corner}Z`,
    HORN,
    {
      depth: 8,
      inside: () => pen.mark([62, -16, 130, -20, 176, 20], 9, '#c3c8dc'),
    },
  );
  pen.fill('M-12 20C4 0 14 -22 36 -30L78 -27L56 -17L82 -9L50 -3L62 9L24 10Z', PLUMAGE);
  pen.mark([82, 6, 92, 2, 106, 9], 5);
  pen.mark([-2, corner - 9, -14, corner - 3, -14, corner + 9], 4);
}

export const corvin = {
  name: 'Corvin',
  side: 'pro',
  blips: 'male',
  gesture: 'point',
  facing: -1,
  build: 1.05,
  drop: -12,
  manner: { slant: 0.4, quirk: -0.4, tilt: -4 },
  backdrop: '#c9a262',
  outfit: { sleeve: CRIMSON, lapel: '#33243a', waistcoat: '#565070', cuff: '#33243a', paw: '#4a5284' },
  trimmings(pen) {
    pen.mark([10, 178, 28, 214, 52, 176], 4, BRASS);
    cravat(pen, '#2f9c78');
    pin(pen, 67, 84);
  },
  head(pen, pose) {
    pen.form(SKULL, PLUMAGE, {
      depth: 13,
      inside: () => {
        pen.mark([50, -84, 0, -126, -84, -112], 14, SHEEN);
        pen.mark([-50, -88, -90, -80, -126, -94], 8, SHEEN);
        for (const [x, y] of [
          [-80, 22],
          [-56, 42],
          [-28, 52],
          [-84, -14],
        ])
          pen.mark([x, y, x + 2, y + 16, x - 8, y + 32], 6, SHEEN);
      },
    });
    const look = { iris: '#e9a93a', droop: 0.15, lidColour: '#0e0b16' };
    eye(pen, pose, { x: 60, y: -42, rx: 17, ry: 23, side: 1, ...look });
    eye(pen, pose, { x: -30, y: -32, rx: 26, ry: 27, side: -1, ...look });
    brow(pen, pose, { x: -30, y: -76, half: 32, side: -1, colour: '#c3c8dc', weight: 12 });
    brow(pen, pose, { x: 56, y: -74, half: 20, side: 1, colour: '#c3c8dc' });
    beak(pen, pose);
    const monocle = oval(-30, -29, 36);
    pen.fill(monocle, '#cfe8ff22');
    pen.line(monocle, 8, INK);
    pen.line(monocle, 4.5, BRASS);
    pen.line('M-60 -8C-84 50 -50 130 -8 120', 2.5, BRASS);
  },
};
