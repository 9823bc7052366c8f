import {
  BRASS,
  CREAM,
  CRIMSON,
  DARK_WALNUT,
  GREEN,
  INK,
  NAVY,
  OAK,
  OLD_BRASS,
  PARCHMENT,
  WALNUT,
} from '../draw/palette.js';
import { scales } from '../draw/scales.js';
import { box, brush, oval, symmetric } from '../draw/shapes.js';
import { grain, panel, rail } from './architecture.js';
import { wreath } from './furnishings.js';

const TOP = 580;
const PROP = { depth: 6, outline: 3 };

function bench(pen, leather) {
  pen.flat(box(34, TOP + 44, 892, 120), WALNUT, 4);
  for (let x = 56; x < 900; x += 172) panel(pen, x, TOP + 76, 160, 110);
  pen.flat(`M52 ${TOP}H908L944 ${TOP + 36}H16Z`, pen.ramp([0, 0, 960, 0], OAK, '#c98d52', OAK), 4);
  pen.flat(`M250 ${TOP + 7}H710L724 ${TOP + 29}H236Z`, leather, 2, BRASS);
  rail(pen, 14, TOP + 36, 932, 22, '#8a5530');
  grain(pen, 14, TOP + 36, 932, 22);
  pen.line(box(14, TOP + 36, 932, 22, 3), 3);
}

function books(pen, x, colours) {
  colours.forEach((colour, i) => {
    const [u, y] = [x + [0, 12, 3][i], TOP - 4 - i * 25];
    pen.form(box(u, y, 132 - i * 10, 25, 6), colour, PROP);
    pen.line(`M${u + 14} ${y + 3}v19m8 0v-19m${84 - i * 10} 0v19m8 0v-19`, 2, BRASS);
    pen.fill(box(u + 40, y + 8, 44 - i * 6, 9, 2), PARCHMENT);
  });
}

function quill(pen, x) {
  pen.at({ x, y: TOP + 20 }, () => {
    pen.form(brush([2, -40, 8, -100, 52, -150], 34), CREAM, PROP);
    pen.mark([0, -20, 6, -90, 44, -140], 3);
    pen.form('M-22 0V-20Q-22 -30 -9 -32V-40H9V-32Q22 -30 22 -20V0Z', NAVY, PROP);
    pen.flat(box(-12, -44, 24, 8, 3), BRASS, 2);
  });
}

function lamp(pen, x) {
  pen.at({ x, y: TOP + 20 }, () => {
    pen.fill('M-52 -104H52L78 0H-78Z', pen.ramp([0, -104, 0, 0], '#ffe9ae88', '#ffe9ae00'));
    pen.form(box(-5, -110, 10, 100), BRASS, { depth: 3, outline: 3 });
    pen.form('M-36 0Q-32 -18 0 -20Q32 -18 36 0Z', BRASS, PROP);
    pen.form('M-58 -104Q-56 -148 -26 -150H26Q56 -148 58 -104Z', '#3a8f68', { depth: 9, outline: 3 });
    pen.mark([-42, -116, -38, -140, -6, -140], 6, '#b6ecc4');
    pen.flat(box(-61, -108, 122, 8, 4), BRASS, 2.5);
  });
}

function papers(pen, x) {
  pen.flat(`M${x} ${TOP + 10}h96l14 20h-112Z`, PARCHMENT, 2);
  pen.flat(`M${x + 16} ${TOP + 5}l92 2l2 19l-104 -2Z`, CREAM, 2);
  pen.line(`M${x + 28} ${TOP + 12}l64 1M${x + 24} ${TOP + 18}l52 1`, 1.5, '#9c8a7c');
}

export function counselDesk(pen, side) {
  const defence = side === 'def';
  bench(pen, defence ? GREEN : '#7a2a38');
  books(pen, defence ? 762 : 62, [CRIMSON, GREEN, NAVY]);
  papers(pen, defence ? 620 : 220);
  if (defence) lamp(pen, 112);
  else quill(pen, 836);
}

export function juniorDesk(pen, side) {
  bench(pen, side === 'def' ? GREEN : '#7a2a38');
  books(pen, 70, [NAVY, '#b0803e']);
  quill(pen, 820);
}

export function judgeDesk(pen) {
  bench(pen, NAVY);
  lamp(pen, 124);
  pen.form(box(770, TOP - 4, 104, 22, 9), DARK_WALNUT, PROP);
  pen.flat(oval(480, 684, 72), NAVY, 4);
  pen.line(oval(480, 684, 67), 5, BRASS);
  wreath(pen, 480, 684, 54);
  scales(pen, { x: 480, y: 676, scale: 0.38 }, BRASS);
}

export function balustrade(pen, left, right) {
  const baluster = symmetric('M0 0H15V12H9C6 40 22 60 20 84C18 100 8 104 9 116H0Z');
  pen.fill(box(left, TOP + 20, right - left, 140), '#2c1813');
  for (let x = left + 58; x < right - 30; x += 56) {
    pen.at({ x, y: TOP + 28 }, () => pen.form(baluster, OAK, { depth: 8, outline: 2.5 }));
  }
  rail(pen, left, TOP, right - left, 32, '#b5793f');
  grain(pen, left, TOP, right - left, 32);
  pen.line(box(left, TOP, right - left, 32), 4);
  for (const x of [left, right]) {
    pen.form(box(x - 26, TOP - 14, 52, 180), WALNUT, { depth: 10, outline: 3 });
    pen.form(oval(x, TOP - 46, 22), BRASS, { depth: 8, outline: 3 });
    pen.fill(oval(x - 8, TOP - 54, 6, 4), CREAM);
    pen.flat(box(x - 33, TOP - 26, 66, 16, 5), OLD_BRASS, 3, INK);
  }
}

export function seanceTable(pen) {
  bench(pen, '#4b3570');
  for (const [x, tall] of [
    [110, 90],
    [156, 56],
    [812, 64],
    [856, 100],
  ]) {
    pen.form(box(x - 12, TOP + 16 - tall, 24, tall, 4), CREAM, PROP);
    pen.glow(x, TOP - tall - 6, 60, '#ffd98a88');
    pen.flat(`M${x} ${TOP - tall - 26}q18 32 0 38q-18 -6 0 -38Z`, '#ffe9ae', 2, '#e8923a');
  }
}
