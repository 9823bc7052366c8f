// Clothes. The origin is the base of the neck.
import { BRASS, CREAM, INK, SHADE } from '../draw/palette.js';
import { box, moved, oval, star, symmetric } from '../draw/shapes.js';

const TORSO = symmetric('M0 -14H42C58 14 84 26 108 36C136 70 116 180 132 260L150 420H0Z');

export function coat(pen, { sleeve, lapel, waistcoat }) {
  pen.form(TORSO, sleeve, {
    depth: 24,
    inside: () => {
      pen.flat('M-46 -14H46L62 420H-62Z', waistcoat);
      pen.flat('M-44 -14H44L0 122Z', CREAM);
      pen.line('M0 122V420', 2.5);
      for (const y of [142, 176, 210, 244]) pen.flat(oval(9, y, 5.5), BRASS, 2);
      pen.both(() => {
        pen.fill('M40 0C48 90 30 200 46 420H70V0Z', SHADE);
        pen.flat('M42 -14L84 30L76 62L90 74C74 160 76 260 86 420H56C42 250 52 100 42 -14Z', lapel);
        pen.mark([104, 150, 98, 230, 112, 330], 6, SHADE);
      });
      pen.fill(oval(8, 8, 76, 36), SHADE);
    },
  });
}

function collar(pen) {
  pen.both(() => pen.form('M0 28L40 -6L50 16L26 46Z', '#fffaf0', { depth: 3, outline: 3 }));
}

/** A barrister's two linen bands. */
export function bands(pen) {
  pen.both(() => pen.form('M2 30H14L32 108L6 113Z', '#fffaf0', { depth: 4, outline: 3 }));
  collar(pen);
  pen.flat(box(-9, 24, 18, 14, 5), '#fffaf0');
}

export function cravat(pen, jewel) {
  pen.form('M-14 30C-44 60 -34 96 0 126C34 96 44 60 14 30Z', '#fffaf0', { depth: 7, outline: 3 });
  pen.mark([-6, 44, -20, 70, -10, 102], 3);
  pen.mark([8, 46, 18, 64, 14, 88], 3);
  collar(pen);
  pen.flat(oval(0, 40, 12, 14), BRASS);
  pen.flat(oval(0, 40, 6, 8), jewel, 1.5);
}

export function bow(pen, colour) {
  collar(pen);
  pen.both(() => {
    pen.form('M4 42L30 100L38 84L54 86L14 38Z', colour, { depth: 4, outline: 3 });
    pen.form('M4 38C24 16 50 14 54 24C58 40 56 56 48 62C34 64 16 52 4 44Z', colour, { depth: 6, outline: 3 });
    pen.mark([12, 41, 24, 36, 36, 39], 3);
  });
  pen.form(box(-11, 29, 22, 24, 8), colour, { depth: 4, outline: 3 });
}

export function pin(pen, x, y) {
  pen.form(oval(x, y, 11), BRASS, { depth: 3, outline: 2.5 });
  pen.fill(moved(star(5, 7.5, 3.2), x, y), INK);
}

/** One horsehair curl of a wig. */
export function curl(pen, x, y, width) {
  pen.form(box(x - width / 2, y - 16, width, 32, 16), '#f3ead8', { depth: 7, outline: 3 });
  pen.line(`M${x + width / 2 - 12} ${y + 8}a8 8 0 1 1 3 -10`, 2, '#9c8a7c');
}
