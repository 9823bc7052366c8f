import { BRASS, CREAM, CRIMSON, INK, NAVY, OLD_BRASS, PARCHMENT, WALNUT } from './draw/palette.js';
import { picture } from './draw/pen.js';
import { scales } from './draw/scales.js';
import { box, capsule, moved, oval, star } from './draw/shapes.js';
import { writePng } from './output.js';

const SIZE = 140;

// Each is drawn within ±100 of the origin.
const EXHIBITS = {
  badge(pen) {
    pen.both(() => pen.form('M4 20L22 86L36 68L58 74L36 10Z', CRIMSON, { depth: 5 }));
    pen.at({ y: -16 }, () => {
      pen.form(star(16, 66, 57), BRASS, { depth: 8 });
      pen.flat(oval(0, 0, 45), NAVY);
      scales(pen, { scale: 0.35 }, BRASS);
    });
  },
  'pocket-watch'(pen) {
    pen.line('M0 -72C40 -100 92 -60 76 -10S84 60 66 80', 4, OLD_BRASS);
    pen.line(oval(-4, -68, 14), 6, BRASS);
    pen.form(box(-14, -62, 20, 20, 4), BRASS, { depth: 4 });
    pen.at({ x: -4, y: 16 }, () => {
      pen.form(oval(0, 0, 64), BRASS, { depth: 8 });
      pen.flat(oval(0, 0, 51), CREAM);
      for (let hour = 0; hour < 12; hour++) pen.at({ turn: hour * 30 }, () => pen.line('M0 -44v7', 3));
      pen.line('M-26 0H0V-34', 5);
      pen.flat('M20 20c8 -14 30 -12 36 0s-4 16 -4 30c-2 10 -12 8 -12 -2s-26 -10 -20 -28Z', '#c22a45', 2);
    });
  },
  receipt(pen) {
    pen.at({ turn: 8 }, () => {
      pen.form(`M-52 -78H52V72${'l-6.5 9l-6.5 -9'.repeat(8)}Z`, CREAM, { depth: 7 });
      pen.line('M-24 -58H24', 7, WALNUT);
      pen.line('M-38 -32h42m18 0h16M-38 -14h30m30 0h16M-38 4h46m14 0h16M-38 22h76', 3.5, '#9c8a7c');
      pen.line(oval(16, 46, 19), 3.5, CRIMSON);
      pen.line('M7 46l7 8l12 -16', 4, CRIMSON);
    });
  },
  lantern(pen) {
    pen.glow(0, 10, 96, '#ffd98aaa');
    pen.line(oval(0, -68, 17), 6, OLD_BRASS);
    pen.flat('M-38 -30H38L30 58H-30Z', '#ffe9ae', 5);
    pen.flat('M0 -10Q24 28 0 38Q-24 28 0 -10Z', '#f6a53a', 2, CRIMSON);
    pen.line('M-20 -30L-16 58M20 -30L16 58', 4, WALNUT);
    pen.form('M-48 -28L-14 -60H14L48 -28Z', BRASS, { depth: 7 });
    pen.form('M-34 56H34L44 78H-44Z', BRASS, { depth: 7 });
  },
  footprint(pen) {
    pen.form('M-70 -50C-40 -96 50 -86 72 -44S84 50 50 72S-50 86 -72 44S-84 -20 -70 -50Z', PARCHMENT, {
      depth: 8,
    });
    pen.fill('M-28 10C-26 -12 26 -14 28 8C28 30 14 62 0 62S-28 34 -28 10Z', WALNUT);
    for (const turn of [-48, -23, 0, 23, 48]) {
      pen.at({ y: 22, turn }, () => {
        pen.fill(capsule([0, -42], 5, [0, -68], 8), WALNUT);
        pen.fill('M-3 -80L0 -91L3 -80Z', WALNUT);
      });
    }
  },
  'pie-tin'(pen) {
    pen.form('M-80 0L-62 44Q0 76 62 44L80 0Z', '#8b93a8', { depth: 8 });
    pen.form(oval(0, -4, 84, 44), '#d5dae6', { depth: 4 });
    pen.flat(oval(0, -3, 68, 33), '#9aa2b6');
    pen.fill(oval(0, 6, 54, 22), '#c2c8d8');
    pen.mark([-40, 10, -26, -8, 8, -8], 7, '#fff');
    pen.fill(moved(star(4, 22, 5), -56, -36), '#fff');
    pen.form('M52 30L42 78L56 70L68 80L66 30Z', '#3b6fc4', { depth: 3, outline: 3 });
    pen.at({ x: 58, y: 30 }, () => pen.form(star(10, 22, 17), '#3b6fc4', { depth: 3, outline: 3 }));
    pen.flat(oval(58, 30, 9), BRASS, 2, INK);
  },
  empty(pen) {
    pen.line('M-26 -26C-26 -64 30 -64 30 -28C30 -4 0 -6 0 20M0 50v1', 14, '#ffffff40');
  },
};

/** An exhibit on the green card that all evidence has. */
export const card = (draw) =>
  picture(
    (pen) =>
      pen.at({ x: SIZE / 2, y: SIZE / 2, scale: SIZE / 200 }, () => {
        pen.fill(box(-100, -100, 200, 200), '#24493f');
        pen.glow(-10, -20, 130, '#5fa184aa');
        pen.line(box(-97, -97, 194, 194), 6, OLD_BRASS);
        draw(pen);
      }),
    SIZE,
    SIZE,
  );

export async function build() {
  for (const [name, draw] of Object.entries(EXHIBITS))
    await writePng(`practice/evidence/${name}.png`, card(draw));
}
