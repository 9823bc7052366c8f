// Walls and what is built into them. Lines are softer than the cast's, so that the cast stands out.
import { BRASS, DARK_WALNUT, OAK, OLD_BRASS, WALNUT } from '../draw/palette.js';
import { HEIGHT, WIDTH } from '../draw/pen.js';
import { arch, box, oval, polygon } from '../draw/shapes.js';
import { seeded } from '../random.js';

export const SOFT_INK = '#3a2218';
export const ALL = box(0, 0, WIDTH, HEIGHT);
const DADO = 400;

export function grain(pen, x, y, width, height) {
  const random = seeded(x * 7 + y + width);
  pen.within(box(x, y, width, height), () => {
    for (let i = 0; i < (width * height) / 1500; i++) {
      const [u, v, length] = [x + random() * width, y + random() * height, 30 + random() * 90];
      const curve =
        width > height ? [u - length, v, u, v + 4, u + length, v] : [u, v - length, u + 4, v, u, v + length];
      pen.mark(curve, 2.5, i % 3 ? '#2a140c26' : '#ffcf9018');
    }
  });
}

export function panel(pen, x, y, width, height, colour = WALNUT) {
  pen.flat(box(x, y, width, height), '#00000038', 2, SOFT_INK);
  pen.line(`M${x + 1} ${y + height + 2}h${width + 1}v${-height}`, 2, '#e8b07055');
  pen.flat(box(x + 11, y + 11, width - 22, height - 22, 2), colour, 1.5, SOFT_INK);
  grain(pen, x + 11, y + 11, width - 22, height - 22);
  pen.line(`M${x + 13} ${y + height - 13}V${y + 13}H${x + width - 13}`, 2, '#e8b07066');
}

export function rail(pen, x, y, width, height, colour = OAK) {
  pen.fill(
    box(x, y + height, width, 16),
    pen.ramp([0, y + height, 0, y + height + 16], '#1c0c1070', '#1c0c1000'),
  );
  pen.flat(box(x, y, width, height, 3), colour, 2, SOFT_INK);
  pen.fill(box(x, y + 2, width, height * 0.2), '#ffdca066');
  pen.fill(box(x, y + height * 0.68, width, height * 0.32), '#2a140c44');
}

export function wall(pen) {
  pen.fill(ALL, pen.ramp([0, 0, 0, DADO], '#c99c60', '#ebca90', '#e2bb80'));
  const random = seeded(3);
  for (let row = 0; row < 8; row++) {
    for (let x = row % 2 ? -60 : 0; x < WIDTH; x += 120) {
      pen.flat(
        box(x, row * 52, 120, 52),
        `rgba(130, 84, 50, ${(random() * 0.13).toFixed(3)})`,
        1.5,
        '#7a563422',
      );
    }
  }
  pen.fill(box(0, DADO, WIDTH, HEIGHT), WALNUT);
  for (let x = 12; x < WIDTH; x += 120) panel(pen, x, DADO + 42, 96, 230);
  rail(pen, -4, DADO, WIDTH + 8, 22);
  rail(pen, -4, -6, WIDTH + 8, 28, WALNUT);
  for (let x = 6; x < WIDTH; x += 24) pen.flat(box(x, 22, 13, 11), WALNUT, 1.5, SOFT_INK);
}

export function pillar(pen, x) {
  pen.fill(box(x, 0, 76, HEIGHT), pen.ramp([x + 30, 0, x + 76, 0], '#1c0c1070', '#1c0c1000'));
  pen.flat(
    box(x - 36, 0, 72, HEIGHT),
    pen.ramp([x - 36, 0, x + 36, 0], WALNUT, OAK, WALNUT, DARK_WALNUT),
    2,
    SOFT_INK,
  );
  for (const flute of [-21, -7, 7, 21]) pen.line(`M${x + flute} 100V378`, 5, '#2a140c50');
  rail(pen, x - 54, 22, 108, 24);
  rail(pen, x - 45, 46, 90, 18);
  rail(pen, x - 39, 72, 78, 8, BRASS);
  rail(pen, x - 44, DADO - 4, 88, 28);
}

function landscape(pen, x) {
  pen.fill(ALL, pen.ramp([0, 60, 0, 340], '#6fb6dc', '#bfe2e0', '#fff0b8'));
  for (const [u, v, r] of [
    [-40, 176, 34],
    [-8, 166, 26],
    [24, 178, 36],
  ])
    pen.fill(oval(x + u, v, r, r / 2.2), '#fffbe9cc');
  pen.fill(oval(x + 70, 372, 170, 80), '#b3c595');
  pen.fill(oval(x - 80, 392, 170, 76), '#8fb083');
  for (const [u, v, r] of [
    [48, 306, 20],
    [64, 322, 24],
    [34, 326, 18],
  ])
    pen.fill(oval(x + u, v, r), '#6f9a78');
}

export function archedWindow(pen, x, half = 76) {
  const [top, bottom] = [72, 366];
  pen.flat(arch(x, top - 20, half + 20, bottom), '#ead6ab', 2, '#7a5634');
  const glass = arch(x, top, half, bottom);
  pen.within(glass, () => {
    landscape(pen, x);
    for (let u = -420; u < 420; u += 38)
      pen.line(`M${x + u} 40l210 340M${x - u} 40l-210 340`, 1.2, '#5c503c55');
    pen.line(
      `M${x} ${top + half}V${bottom}M${x - half} ${top + half}h${half * 2}M${x - half} 262h${half * 2}`,
      7,
      WALNUT,
    );
    for (let i = 0; i < 6; i++) {
      const ray = (n) => [
        x - Math.cos((n * Math.PI) / 6) * half * 1.2,
        top + half - Math.sin((n * Math.PI) / 6) * half * 1.2,
      ];
      pen.flat(polygon([[x, top + half], ray(i), ray(i + 1)]), i % 2 ? '#f3c566dd' : '#7fb59bdd', 4, WALNUT);
    }
    pen.flat(oval(x, top + half, 20), '#c8584e', 4, WALNUT);
  });
  pen.line(glass, 12, SOFT_INK);
  pen.line(glass, 8, WALNUT);
  rail(pen, x - half - 28, bottom, half * 2 + 56, 16, '#d9bd8c');
  pen.glow(x, 230, 250, '#fff2c43c');
}

export function sunbeams(pen, x) {
  const light = pen.ramp([x, 120, x + 260, 640], '#fff0c000', '#fff0c040', '#fff0c01c', '#fff0c000');
  pen.fill(`M${x - 70} 170L${x - 10} 100L${x + 460} 720H${x + 270}Z`, light);
  pen.fill(`M${x + 10} 90L${x + 56} 90L${x + 640} 720H${x + 520}Z`, light);
  pen.fill(`M${x - 76} 340L${x - 76} 240L${x + 220} 720H${x + 110}Z`, light);
  const random = seeded(x);
  for (let i = 0; i < 36; i++) {
    const t = random();
    pen.glow(x - 40 + t * 300 + random() * 170, 170 + t * 380, 2 + random() * 3, '#fff6d8bb');
  }
}

export function doorway(pen, x) {
  pen.flat(arch(x, 60, 172, HEIGHT), '#ead6ab', 2, '#7a5634');
  const door = arch(x, 82, 150, HEIGHT);
  pen.flat(door, DARK_WALNUT, 3, SOFT_INK);
  pen.within(door, () => {
    pen.fill(box(x - 150, 82, 300, 150), pen.ramp([0, 82, 0, 232], '#d9a252', '#ffe9ae'));
    for (let angle = -60; angle <= 60; angle += 30)
      pen.at({ x, y: 232, turn: angle }, () => pen.line('M0 0V-150', 5, WALNUT));
    pen.flat(oval(x, 232, 46), '#c8584e', 5, WALNUT);
    pen.fill(box(x - 150, 232, 300, 500), WALNUT);
    for (const u of [-132, 18]) for (const y of [268, 470]) panel(pen, x + u, y, 114, 170);
    rail(pen, x - 150, 226, 300, 20);
    pen.line(`M${x} 246V720`, 4, SOFT_INK);
    for (const u of [-16, 16]) pen.flat(oval(x + u, 454, 8), OLD_BRASS, 2, SOFT_INK);
  });
  pen.line(door, 9, DARK_WALNUT);
}

/** Dims the corners and warms the middle, where the speaker stands. */
export function atmosphere(pen) {
  pen.glow(WIDTH / 2, 290, 380, '#ffdf9e30');
  pen.fill(
    ALL,
    pen.ramp(
      [0, 0, WIDTH, 0],
      '#2c102060',
      '#2c102008',
      '#2c102000',
      '#2c102000',
      '#2c102000',
      '#2c102008',
      '#2c102060',
    ),
  );
  pen.fill(ALL, pen.ramp([0, 0, 0, HEIGHT], '#2c102038', '#2c102000', '#2c102008', '#2c102060'));
}
