// Pictures that cover the viewport. Animations are lists of [canvas, milliseconds].
import { BRASS, CREAM, NIGHT } from '../draw/palette.js';
import { HEIGHT, picture, WIDTH } from '../draw/pen.js';
import { box, moved, oval, polar, polygon, star, union } from '../draw/shapes.js';
import { seeded } from '../random.js';
import { lettering } from './lettering.js';

const ALL = box(0, 0, WIDTH, HEIGHT);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Drawn at half size: they are stretched, and move too fast to be studied. */
export function speedlines(dark, light, direction) {
  const [width, height, frames] = [WIDTH / 2, HEIGHT / 2, 6];
  const draw = (pen, frame) => {
    pen.fill(ALL, pen.ramp([0, 0, 0, height], dark, light, dark));
    const random = seeded(4);
    for (let i = 0; i < 34; i++) {
      const [y, length, thick] = [random() * height, 70 + random() * 130, 1.5 + random() * 5];
      const x = (random() + (direction * frame) / frames) * width;
      for (const u of [-2, -1, 0, 1, 2].map((lap) => x + lap * width)) {
        pen.mark([u - length, y, u, y, u + length, y], thick, i % 3 ? '#fff3d655' : `${dark}aa`);
      }
    }
  };
  return times(frames, (frame) => [picture((pen) => draw(pen, frame), width, height), 40]);
}

export function evidenceAppears(x) {
  const card = (pen) => {
    pen.flat(box(-90, -90, 180, 180, 6), '#24493f', 7, BRASS);
    pen.fill(star(4, 56, 13), CREAM);
  };
  const steps = [
    [0.15, -50],
    [0.42, -28],
    [0.72, -12],
    [0.96, -2],
    [1.08, 3],
    [1, 0],
  ];
  return steps.map(([scale, turn]) => [
    picture((pen) => pen.at({ x, y: 160, scale: scale * 1.3, turn }, () => card(pen))),
    55,
  ]);
}

export const placeholder = () =>
  picture((pen) => {
    const bust = union(
      oval(480, 280, 104, 112),
      'M310 730C310 560 310 450 380 424L440 402V360H520V402L580 424C650 450 650 560 650 730Z',
    );
    pen.flat(bust, `${NIGHT}cc`, 4, `${BRASS}99`);
    pen.at({ x: 480, y: 278 }, () =>
      lettering(pen, '?', { size: 130, width: 200, colour: BRASS, edge: NIGHT }),
    );
  });

const realization = () =>
  ['#fffdf5', '#fffdf588'].map((colour) => [picture((pen) => pen.fill(ALL, colour), 96, 72), 30]);

function impact() {
  const draw = (pen, reach) => {
    const random = seeded(6);
    pen.at({ x: WIDTH / 2, y: 300 }, () => {
      for (let angle = 0; angle < 360; angle += 12) {
        const a = angle + random() * 7;
        pen.fill(polygon([polar(a, reach + random() * 70), polar(a - 1.3, 700), polar(a + 1.3, 700)]), CREAM);
      }
    });
  };
  return [
    [380, 50],
    [250, 160],
    [340, 70],
    [460, 60],
  ].map(([reach, ms]) => [picture((pen) => draw(pen, reach)), ms]);
}

function sparkle() {
  const spots = [
    [250, 170],
    [700, 130],
    [760, 330],
    [200, 380],
    [330, 70],
    [660, 450],
  ];
  const draw = (pen, frame) =>
    spots.forEach(([x, y], i) => {
      const size = 54 * Math.sin((Math.PI * (frame + 1 - (i % 3))) / 7);
      if (size > 1) pen.flat(moved(star(4, size, size / 4), x, y), '#fff6d8', 3, BRASS);
    });
  return times(8, (frame) => [picture((pen) => draw(pen, frame)), 80]);
}

function gloom() {
  const draw = (pen, alpha) =>
    pen.at({ alpha }, () => pen.fill(ALL, pen.ramp([0, 0, 0, 180], '#120e30ee', '#1c1848aa', '#1c184855')));
  return [0.25, 0.5, 0.75, 1].map((alpha) => [picture((pen) => draw(pen, alpha), 240, 180), 70]);
}

export const EFFECTS = {
  realization: {
    frames: realization,
    emblem: star(8, 26, 11),
    sound: 'sfx-realization',
    layer: 'over',
    cull: true,
  },
  impact: { frames: impact, emblem: star(12, 27, 16), sound: 'impact', layer: 'over', cull: true },
  sparkle: { frames: sparkle, emblem: star(4, 27, 7), sound: 'sparkle', layer: 'character', cull: true },
  gloom: {
    frames: gloom,
    emblem: 'M4 -22a22 22 0 1 0 18 30a19 19 0 0 1 -18 -30Z',
    sound: 'gloom',
    layer: 'behind',
    cull: false,
  },
};

export function effectIcon(emblem) {
  const draw = (pen) => {
    pen.fill(box(0, 0, 64, 64, 12), NIGHT);
    pen.fill(moved(emblem, 32, 32), BRASS);
  };
  return picture(draw, 64, 64);
}
