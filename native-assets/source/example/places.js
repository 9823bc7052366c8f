// The backgrounds and close-ups of the example case.
import { BRASS, CREAM, CRIMSON, GREEN, OAK, WALNUT } from '../draw/palette.js';
import { HEIGHT, WIDTH } from '../draw/pen.js';
import { box, capsule, oval, star } from '../draw/shapes.js';
import { seeded } from '../random.js';
import { ALL, archedWindow, grain, rail, SOFT_INK, sunbeams, wall } from '../scenes/architecture.js';
import { bookcase, clock, fern, sconce } from '../scenes/furnishings.js';
import { CEMENT, cone, cushion, EXHIBITS, walnut } from './exhibits.js';

function bricks(pen, bottom) {
  const random = seeded(5);
  pen.fill(box(0, 0, WIDTH, bottom), '#c9a488');
  for (let row = 0; row * 36 < bottom; row++) {
    for (let x = row % 2 ? -44 : 0; x < WIDTH; x += 88)
      pen.fill(box(x + 2, row * 36 + 2, 84, 32, 3), `hsl(${12 + random() * 8} 42% ${42 + random() * 9}%)`);
  }
}

function leaves(pen, x, y, spread, seed) {
  const random = seeded(seed);
  for (const colour of ['#2f6146', '#3f7d52', '#62a062']) {
    for (let i = 0; i < 12; i++) {
      const clump = oval(
        x + (random() - 0.5) * spread * 2,
        y + (random() - 0.5) * spread,
        spread * (0.16 + random() * 0.14),
      );
      pen.flat(clump, colour, 2, '#23452f');
    }
  }
}

function awning(pen, x, y, stripes) {
  for (const post of [14, stripes * 50 - 28]) pen.flat(box(x + post, y, 14, 420), WALNUT, 2, SOFT_INK);
  for (let i = 0; i < stripes; i++)
    pen.flat(`M${x + i * 50} ${y}h50v76a25 22 0 0 1 -50 0Z`, i % 2 ? CREAM : CRIMSON, 2, SOFT_INK);
}

export const BACKGROUNDS = {
  chambers(pen) {
    wall(pen);
    pen.fill(box(0, 34, WIDTH, 366), GREEN);
    for (let x = 10; x < WIDTH; x += 48) pen.fill(box(x, 34, 16, 366), '#ffe9ae16');
    archedWindow(pen, 480, 104);
    bookcase(pen, 24, 220);
    clock(pen, 830, 150);
    for (const x of [300, 660]) sconce(pen, x, 230);
    fern(pen, 850, 700);
    sunbeams(pen, 480);
  },
  lane(pen) {
    bricks(pen, 570);
    pen.at({ y: -250 }, () => archedWindow(pen, 480));
    pen.flat(box(-4, 570, WIDTH + 8, 160), '#b9ab98', 3, SOFT_INK);
    for (let x = -300; x < 1300; x += 130)
      pen.line(`M${x} 570L${(x - 480) * 1.3 + 480} ${HEIGHT}`, 2, '#7d6f60');
    pen.flat('M330 570H630L680 690H280Z', CEMENT, 3, SOFT_INK);
    for (const x of [300, 660]) cone(pen, { x, y: 650, scale: 1.1 });
    awning(pen, -30, 210, 5);
    for (let i = 0; i < 9; i++)
      walnut(pen, {
        x: 10 + (i % 5) * 38 + (i > 4 ? 19 : 0),
        y: i > 4 ? 484 : 506,
        scale: 0.36,
        turn: i * 50,
      });
    pen.flat(box(-10, 516, 224, 130), OAK, 3, SOFT_INK);
    grain(pen, -10, 516, 224, 130);
    pen.flat('M826 660Q850 420 832 200H892Q880 420 912 660Z', WALNUT, 3, SOFT_INK);
    leaves(pen, 870, 130, 190, 4);
    pen.glow(850, 50, 26, '#fff6d8ff');
  },
};

function deskTop(pen, y) {
  pen.flat(box(-4, y, WIDTH + 8, HEIGHT), OAK, 4, SOFT_INK);
  grain(pen, 0, y, WIDTH, HEIGHT - y);
}

export const CLOSE_UPS = {
  sill(pen) {
    pen.fill(ALL, pen.ramp([0, 0, 0, 460], '#6fb6dc', '#bfe2e0', '#fff0b8'));
    leaves(pen, 720, 400, 230, 4);
    pen.at({ x: 730, y: 290 }, () => pen.fill(star(4, 34, 7), '#fff'));
    for (const x of [-4, 884]) pen.flat(box(x, -4, 80, 480), WALNUT, 4, SOFT_INK);
    deskTop(pen, 450);
    rail(pen, -4, 660, WIDTH + 8, 64, WALNUT);
    for (const x of [650, 770]) pen.line(`M${x} 590l-30 -70M${x} 590v-80M${x} 590l30 -70`, 5, '#47281c99');
    pen.at({ x: 360, y: 480, scale: 2.3 }, () => EXHIBITS.shell(pen));
  },
  cushion(pen) {
    pen.fill(ALL, GREEN);
    deskTop(pen, 260);
    pen.glow(480, 380, 460, '#ffe9ae66');
    pen.at({ x: 480, y: 390, scale: 4.2 }, () => cushion(pen));
  },
  cement(pen) {
    bricks(pen, 288);
    pen.flat(box(-4, 288, WIDTH + 8, 440), '#b9ab98', 4, SOFT_INK);
    pen.flat('M150 288H810L930 660H30Z', pen.ramp([0, 288, 0, 660], '#8f949d', CEMENT, '#c3c7ce'), 8, WALNUT);
    pen.mark([300, 520, 470, 420, 680, 430], 26, '#e6e9ee99');
    pen.mark([420, 560, 520, 500, 640, 500], 12, '#e6e9ee99');
    for (const x of [110, 850]) cone(pen, { x, y: 610, scale: 2.8 });
  },
  tree(pen) {
    pen.fill(ALL, '#bfe2e0');
    leaves(pen, 480, 330, 620, 8);
    pen.form(capsule([-40, 640], 56, [1000, 500], 34), WALNUT);
    for (const x of [250, 700]) {
      pen.at({ x, y: 400, turn: (x - 480) / 7 }, () => {
        pen.form(capsule([0, 0], 7, [0, 150], 10), '#d5dae6', { depth: 4 });
        pen.form(oval(0, -30, 30, 44), '#d5dae6', { depth: 9 });
      });
    }
    pen.at({ x: 490, y: 340, scale: 2.4 }, () => EXHIBITS.gavel(pen));
    pen.form('M210 470Q480 540 750 470Q720 650 480 650T210 470Z', '#8a6238');
    const random = seeded(2);
    for (let i = 0; i < 40; i++) {
      const [x, y] = [270 + random() * 340, 520 + random() * 90];
      pen.mark([x, y, x + 40, y + 14, x + 90, y - 10 + random() * 24], 6, i % 2 ? '#c99c60' : '#47281c');
    }
    for (const [x, colour] of [
      [330, CRIMSON],
      [470, BRASS],
      [620, '#3b6fc4'],
    ])
      pen.at({ x, y: 540 }, () => pen.form(star(14, 30, 25), colour, { depth: 5, outline: 3 }));
  },
};
