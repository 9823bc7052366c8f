import { BRASS, CREAM, CRIMSON, DARK_WALNUT, GREEN, NAVY, OAK, OLD_BRASS, WALNUT } from '../draw/palette.js';
import { scales } from '../draw/scales.js';
import { box, brush, oval, polar } from '../draw/shapes.js';
import { seeded } from '../random.js';
import { panel, rail, SOFT_INK } from './architecture.js';

const BINDINGS = ['#8c3a3a', '#35604f', '#34466f', '#b0803e', '#5b3a4e', '#c9b083'];

export function banner(pen, x, colour) {
  pen.at({ x, y: 70 }, () => {
    pen.fill('M-50 8H72V250L10 300L-50 250Z', '#2a140c38');
    pen.flat(
      'M-60 0H60V240L0 288L-60 240Z',
      pen.ramp([-60, 0, 130, 0], colour, colour, '#1d1a2c'),
      2,
      SOFT_INK,
    );
    pen.line('M-49 14H49V234L0 273L-49 234Z', 2.5, BRASS);
    scales(pen, { y: 118, scale: 0.39 }, BRASS);
    for (const y of [48, 204]) pen.fill(`M0 ${y - 10}l7 10l-7 10l-7 -10Z`, BRASS);
    pen.flat(box(-72, -6, 144, 9, 4), OLD_BRASS, 2, SOFT_INK);
    pen.flat('M0 286l8 28h-16Z', BRASS, 2, SOFT_INK);
  });
}

export function sconce(pen, x, y) {
  pen.glow(x, y, 130, '#ffd98a90');
  pen.at({ x, y }, () => {
    pen.flat(oval(0, 56, 11, 22), OLD_BRASS, 2, SOFT_INK);
    pen.flat('M-15 22H15L4 38V60H-4V38Z', BRASS, 2, SOFT_INK);
    pen.flat('M-13 22C-34 0 -20 -18 -12 -26L-16 -36H16L12 -26C20 -18 34 0 13 22Z', '#fff0c2', 2, OLD_BRASS);
    pen.glow(0, 0, 24, '#ffffffff');
  });
}

export function bookcase(pen, x, width) {
  const random = seeded(x + 11);
  pen.flat(box(x, 90, width, 640), WALNUT, 2, SOFT_INK);
  for (let shelf = 210; shelf < 720; shelf += 104) {
    pen.fill(box(x + 14, shelf - 90, width - 28, 90), '#2c1813');
    for (let u = x + 16; u < x + width - 38;) {
      const [thick, tall] = [13 + random() * 11, 56 + random() * 24];
      pen.flat(box(u, shelf - tall, thick, tall, 2), BINDINGS[Math.floor(random() * 6)], 1.5, SOFT_INK);
      pen.line(
        `M${u + 3} ${shelf - tall + 11}h${thick - 6}m0 6h${6 - thick}m0 ${tall - 28}h${thick - 6}`,
        1.5,
        '#e3b25caa',
      );
      u += thick + (random() < 0.1 ? 12 : 0);
    }
    pen.fill(
      box(x + 14, shelf - 90, width - 28, 40),
      pen.ramp([0, shelf - 90, 0, shelf - 50], '#140a0ccc', '#140a0c00'),
    );
    rail(pen, x + 8, shelf, width - 16, 11);
  }
  rail(pen, x - 12, 80, width + 24, 26);
}

/** A curtain tied back towards -x. */
export function drape(pen, place, colour) {
  pen.at(place, () => {
    const cloth = 'M0 0H250C236 180 150 330 70 400C100 500 112 620 108 720H0Z';
    pen.flat(cloth, colour, 3, SOFT_INK);
    pen.within(cloth, () => {
      for (let i = 0; i < 5; i++) {
        pen.mark([30 + i * 46, -80, 30 + i * 44, 240, 8 + i * 13, 410], 24, '#0c0c2455');
        pen.mark([52 + i * 46, -40, 48 + i * 44, 220, 16 + i * 13, 390], 9, '#ffe9ae24');
        pen.mark([8 + i * 13, 400, 12 + i * 22, 600, 10 + i * 22, 860], 13, '#0c0c2455');
      }
      pen.line('M250 0C236 180 150 330 70 400C100 500 112 620 108 720', 14, OLD_BRASS);
    });
    pen.flat('M-4 380Q40 404 76 390L78 406Q36 422 -4 398Z', BRASS, 2, SOFT_INK);
    pen.flat('M74 404l14 52h-26Z', BRASS, 2, SOFT_INK);
  });
}

export function swags(pen, colour) {
  for (let x = 0; x < 960; x += 240) {
    pen.flat(`M${x} -4V18Q${x + 120} 110 ${x + 240} 18V-4Z`, colour, 2, SOFT_INK);
    pen.line(`M${x} 18Q${x + 120} 110 ${x + 240} 18`, 6, OLD_BRASS);
    for (const sag of [30, 66]) pen.mark([x + 10, 4, x + 120, sag + 10, x + 230, 4], 9, '#0c0c2455');
  }
}

export function wreath(pen, x, y, radius) {
  pen.at({ x, y }, () =>
    pen.both(() => {
      for (let angle = 84; angle > -70; angle -= 14) {
        const [u, v] = polar(angle, radius);
        pen.at({ x: u, y: v, turn: angle, scale: radius / 100 }, () => {
          pen.fill(brush([0, 0, 9, -13, 15, -27], 12), BRASS);
          pen.fill(brush([0, 0, -9, -12, -17, -24], 12), OLD_BRASS);
        });
      }
    }),
  );
}

export function highChair(pen) {
  pen.at({ x: 480 }, () => {
    pen.flat(
      'M-206 720V210Q-206 150 -160 140Q-110 60 0 52Q110 60 160 140Q206 150 206 210V720Z',
      WALNUT,
      3,
      SOFT_INK,
    );
    const cushion = 'M-182 720V214Q-182 170 -144 162Q-100 86 0 78Q100 86 144 162Q182 170 182 214V720Z';
    pen.flat(cushion, pen.ramp([-180, 0, 180, 0], '#b0454a', CRIMSON, '#6c2334'), 4, OLD_BRASS);
    pen.within(cushion, () => {
      for (let u = -720; u < 720; u += 72) pen.line(`M${u} 60l500 660M${-u} 60l-500 660`, 2.5, '#3a102844');
    });
    pen.both(() => pen.flat(oval(196, 152, 15), BRASS, 2, SOFT_INK));
  });
}

export function clock(pen, x, y) {
  pen.at({ x, y }, () => {
    pen.fill(oval(7, 8, 62), '#2a140c38');
    pen.flat(oval(0, 0, 62), WALNUT, 2, SOFT_INK);
    pen.flat(oval(0, 0, 48), CREAM, 5, OLD_BRASS);
    for (let hour = 0; hour < 12; hour++)
      pen.at({ turn: hour * 30 }, () => pen.line('M0 -40v7', 2.5, SOFT_INK));
    pen.line('M-18 -13L0 0L26 -20', 3.5, SOFT_INK);
  });
}

export function fern(pen, x, y) {
  pen.at({ x, y }, () => {
    for (const [i, turn] of [-62, 60, -40, 38, -18, 16, 0].entries()) {
      pen.at({ y: -70, turn }, () => {
        pen.flat(
          brush([0, 0, turn / -4, -90, turn / 3, -150 - i * 8], 42),
          i % 2 ? GREEN : '#478262',
          2,
          '#1c3a30',
        );
        pen.mark([0, 0, turn / -4, -90, turn / 3, -140], 3, '#1c3a30');
      });
    }
    pen.flat(
      'M-44 -76H44Q48 -20 26 0H-26Q-48 -20 -44 -76Z',
      pen.ramp([-44, 0, 44, 0], BRASS, OLD_BRASS, WALNUT),
      2,
      SOFT_INK,
    );
    rail(pen, -50, -84, 100, 14, BRASS);
  });
}

/** A row of onlookers in shadow, each told apart by the ears. */
export function onlookers(pen, y, colour, seed) {
  const ears = [oval(30, -32, 14), 'M8 -34L36 -76L40 -14Z', oval(17, -66, 11, 40), oval(40, -6, 11, 24)];
  const random = seeded(seed);
  for (let x = 40 + random() * 50, i = seed; x < 960; x += 124 + random() * 24, i++) {
    pen.at({ x, y: y + random() * 14, turn: random() * 12 - 6 }, () => {
      pen.both(() => pen.fill(ears[i % ears.length], colour));
      pen.fill(oval(0, 0, 43, 39), colour);
      pen.fill(oval(0, 110, 58, 80), colour);
      pen.both(() => pen.fill(oval(15, -2, 4, 6), '#ffe9aeaa'));
    });
  }
}

export function balcony(pen, y) {
  pen.fill(box(0, y, 960, 720), DARK_WALNUT);
  for (let x = 14; x < 960; x += 160) panel(pen, x, y + 36, 132, 110);
  rail(pen, -4, y, 968, 20, OAK);
}

export function settee(pen, x, y) {
  pen.at({ x, y }, () => {
    pen.flat('M-130 0V-130Q0 -200 130 -130V0Z', NAVY, 9, WALNUT);
    for (const u of [-80, -40, 0, 40, 80]) pen.fill(oval(u, -100, 4), OLD_BRASS);
    pen.flat(box(-138, -54, 276, 48, 18), '#3b5596', 2, SOFT_INK);
    pen.both(() => {
      pen.flat('M112 0h20l-5 36h-10Z', WALNUT, 2, SOFT_INK);
      pen.flat(box(120, -88, 36, 90, 17), NAVY, 2, SOFT_INK);
    });
    rail(pen, -146, -10, 292, 16, WALNUT);
  });
}
