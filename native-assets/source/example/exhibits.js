// The things of the example case. Each is drawn within ±100 of the origin.
import { BRASS, CREAM, CRIMSON, INK, NAVY, OAK, PARCHMENT, WALNUT } from '../draw/palette.js';
import { scales } from '../draw/scales.js';
import { box, capsule, oval, star } from '../draw/shapes.js';

export const CEMENT = '#a9adb4';
const NUT = '#c08d55';
const CHALK = '#f1f0e6';

export function cone(pen, place) {
  pen.at(place, () => {
    const body = 'M-7 -60H7L26 20H-26Z';
    pen.form(box(-36, 16, 72, 12, 4), '#d9622b', { depth: 3, outline: 3 });
    pen.form(body, '#ee7a35', { depth: 7, outline: 3, inside: () => pen.fill(box(-30, -30, 60, 18), CREAM) });
  });
}

export function walnut(pen, place) {
  pen.at(place, () => {
    pen.form('M0 -52C44 -50 56 -10 48 18S14 52 0 58C-14 52 -40 46 -48 18S-44 -50 0 -52Z', NUT, { depth: 9 });
    pen.both(() => pen.line('M14 -38q16 8 10 20t14 14M14 26q10 -6 20 2', 3, WALNUT));
    pen.line('M0 -52V58', 3, WALNUT);
  });
}

export function cushion(pen) {
  pen.both(() => pen.form(capsule([80, 22], 4, [88, 50], 9), BRASS, { depth: 3, outline: 3 }));
  pen.form('M-84 20Q-70 -10 -56 -34Q0 -46 56 -34Q70 -10 84 20Q80 48 0 50Q-80 48 -84 20Z', CRIMSON, {
    depth: 10,
  });
  pen.line('M-82 21Q0 38 82 21', 4, BRASS);
  pen.fill(capsule([-20, -6], 5, [48, 4], 6), '#611a2b');
  pen.at({ x: -30, y: -7, turn: 14 }, () => pen.fill(box(-14, -21, 28, 42, 7), '#611a2b'));
}

export const EXHIBITS = {
  quill(pen) {
    pen.at({ turn: 38 }, () => {
      pen.form(
        'M0 -104C34 -70 36 -20 22 14L10 12L18 28Q10 48 0 52C-30 30 -34 -10 -28 -36L-14 -30L-25 -52Q-18 -84 0 -104Z',
        '#2b2c44',
        { depth: 8 },
      );
      pen.mark([8, -76, 22, -44, 14, -6], 6, '#6f7fc4');
      pen.line('M0 -84V50', 2.5, '#8f96b8');
      pen.flat(capsule([0, 48], 3, [0, 96], 4.5), CREAM, 2.5);
    });
  },
  complaint(pen) {
    pen.at({ turn: -7 }, () => {
      pen.form(box(-58, -76, 112, 150, 3), CREAM, { depth: 7 });
      pen.line('M-42 -54h34M-42 -32h80M-42 -14h70M-42 4h46M-42 52h40', 4, '#8b8794');
      pen.line('M-42 16h48m-48 7h48M20 0v16m0 9v1M34 0v16m0 9v1', 4, '#55515e');
    });
    pen.at({ x: 50, y: 34, turn: 32 }, () => {
      pen.form('M-8 -44l5 5l4 -7l7 6V30L0 52L-8 30Z', BRASS, { depth: 4, outline: 3 });
      pen.fill('M-3 43H3L0 52Z', INK);
    });
  },
  warrant(pen) {
    pen.form(box(-54, -68, 108, 136), PARCHMENT, { depth: 7 });
    for (const y of [-80, 60]) pen.form(box(-64, y, 128, 20, 10), CREAM, { depth: 4, outline: 3 });
    scales(pen, { y: -26, scale: 0.26 }, NAVY);
    pen.line('M-38 12h76M-38 28h40', 4, '#9c8a7c');
    pen.at({ x: 32, y: 46 }, () => pen.form(star(11, 23, 19), CRIMSON, { depth: 4, outline: 3 }));
  },
  shell(pen) {
    pen.form(
      'M-72 -14L-50 -30L-34 -10L-12 -36L6 -12L30 -32L42 -8L60 -18C66 40 30 62 -6 62S-76 40 -72 -14Z',
      NUT,
      { depth: 10 },
    );
    pen.line('M-58 6q-2 20 14 32M46 8q0 18 -14 30', 3, WALNUT);
    pen.fill('M-36 12Q-20 2 -6 14Q8 2 24 12Q24 34 6 32L-6 26L-18 32Q-36 34 -36 12Z', INK);
    for (const x of [-21, 9]) pen.fill(oval(x, 19, 6, 4), CREAM);
    for (const chip of ['M-44 -66l22 -6l-4 22Z', 'M14 -76l20 12l-20 12Z', 'M58 -58l18 8l-16 12Z'])
      pen.form(chip, NUT, { depth: 3, outline: 3 });
  },
  cement(pen) {
    pen.at({ turn: 6 }, () => {
      pen.form(box(-72, -76, 144, 152, 3), CREAM, { depth: 4 });
      pen.flat(box(-61, -65, 122, 112), '#a5553f', 2);
      pen.line('M-61 -48H61M-61 -31H61M-30 -65v17M20 -65v17M-5 -48v17M42 -48v17', 2, '#6d3528');
      pen.flat(box(-61, -16, 122, 63), CEMENT, 2);
      pen.mark([-14, 24, 14, 8, 46, 10], 7, '#e6e9ee');
      cone(pen, { x: -36, y: 16, scale: 0.52 });
    });
  },
  slate(pen) {
    pen.at({ turn: -5 }, () => {
      pen.form(box(-78, -64, 156, 128, 8), OAK, { depth: 6 });
      pen.flat(box(-66, -52, 132, 104, 3), '#30363f');
      pen.line('M-34 -38a12 12 0 1 0 0 20M-22 -18v1M-8 -26h58', 4, CHALK);
      for (const [x, y] of [
        [-52, -4],
        [-8, -4],
        [-52, 22],
        [-8, 22],
      ])
        pen.line(`M${x} ${y}v18m8 -18v18m8 -18v18m8 -18v18m5 -15l-34 12`, 2.5, CHALK);
      pen.line('M40 22v18', 2.5, CHALK);
    });
  },
  gavel(pen) {
    pen.at({ x: -14, y: -18, turn: -40 }, () => {
      pen.form(capsule([0, 0], 7, [0, 108], 11), OAK, { depth: 5 });
      const bands = () => pen.both(() => pen.flat(box(22, -40, 11, 80), BRASS, 2));
      pen.form(box(-52, -28, 104, 56, 12), WALNUT, { depth: 9, inside: bands });
      for (const [x, y, turn] of [
        [-54, -16, 0],
        [-58, 2, 40],
        [-52, 19, 15],
        [-76, 14, 70],
      ])
        pen.at({ x, y, turn }, () => pen.flat(star(4, 11, 7), '#e8c48c', 2.5));
    });
  },
};
