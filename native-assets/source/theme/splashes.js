// Shouts and announcements. Each function gives a list of [canvas, milliseconds].
import { BRASS, CREAM, INK, NIGHT, OLD_BRASS } from '../draw/palette.js';
import { HEIGHT, picture, WIDTH } from '../draw/pen.js';
import { scales } from '../draw/scales.js';
import { box, moved, oval, polar, polygon, star } from '../draw/shapes.js';
import { lettering } from './lettering.js';

const centred = (draw) => picture((pen) => pen.at({ x: WIDTH / 2, y: HEIGHT / 2 - 40 }, () => draw(pen)));
const play = (steps, draw) =>
  steps.map(([place, ms]) => [centred((pen) => pen.at(place, () => draw(pen))), ms]);

/** A swallow-tailed ribbon across a brass sunburst. */
export function shout(text, colour) {
  const ribbon = 'M-380 -84Q0 -136 380 -84V104Q0 52 -380 104Z';
  const draw = (pen) => {
    pen.flat(star(18, 270, 196), BRASS, 7);
    pen.flat(oval(0, 0, 186), CREAM, 5);
    scales(pen, { y: -146, scale: 0.3 }, OLD_BRASS);
    pen.at({ y: 130 }, () => pen.fill(star(4, 26, 9), OLD_BRASS));
    pen.both(() => {
      pen.flat('M330 -40L456 -22L416 56L456 152L330 132Z', colour, 7);
      pen.fill('M330 -40L456 -22L416 56L456 152L330 132Z', '#14102855');
    });
    pen.flat(ribbon, colour, 8);
    pen.line('M-364 -70Q0 -120 364 -70M-364 86Q0 36 364 86', 4, BRASS);
    pen.at({ y: -20 }, () => lettering(pen, text, { size: 132, width: 680, colour: CREAM, style: 'italic' }));
  };
  return play(
    [
      [{ scale: 0.55, turn: -14 }, 40],
      [{ scale: 1.08, turn: -4 }, 60],
      [{ turn: -7 }, 620],
    ],
    draw,
  );
}

export function announcement(text, colour, ms) {
  const band = box(-WIDTH, -92, WIDTH * 2, 184);
  const frame = (x, lettered) =>
    centred((pen) =>
      pen.at({ x }, () =>
        pen.within(
          polygon([
            [-500, -200],
            [580, -200],
            [500, 200],
            [-580, 200],
          ]),
          () => {
            pen.flat(band, colour, 8);
            pen.line(`M${-WIDTH} -78H${WIDTH}M${-WIDTH} 78H${WIDTH}`, 4, BRASS);
            pen.flat(oval(0, -112, 54), NIGHT, 5, BRASS);
            scales(pen, { y: -112, scale: 0.38 }, BRASS);
            if (lettered)
              pen.at({ y: 4 }, () => lettering(pen, text, { size: 92, width: 850, colour: CREAM }));
          },
        ),
      ),
    );
  const sweep = (offsets) => offsets.map((x) => [frame(x, Math.abs(x) < 200), 40]);
  return [...sweep([-760, -400, -120]), [frame(0, true), ms - 240], ...sweep([120, 400, 760])];
}

/** A wax seal that is stamped down. */
export function verdict(text, colour, ms) {
  const wax = polygon(
    Array.from({ length: 180 }, (_, i) => polar(i * 2, 252 + Math.sin((i * Math.PI) / 5) * 7)),
  );
  const draw = (pen) => {
    pen.form(wax, colour, { depth: 12, outline: 6 });
    pen.line(oval(0, 0, 214), 5, BRASS);
    scales(pen, { y: -140, scale: 0.52 }, BRASS);
    for (const x of [-56, 0, 56]) pen.fill(moved(star(5, 22, 9), x, x ? 136 : 148), BRASS);
    pen.flat(box(-370, -76, 740, 160, 14), NIGHT, 7);
    pen.line(box(-358, -64, 716, 136, 8), 4, BRASS);
    lettering(pen, text, { size: 116, width: 660, colour: CREAM });
  };
  const steps = [
    [{ scale: 1.5, turn: -14 }, 60],
    [{ scale: 0.94, turn: -5 }, 60],
    [{ turn: -5 }, ms - 120],
  ];
  return play(steps, draw);
}

export function testimonyBadge() {
  const frame = (lamp) =>
    picture((pen) => {
      pen.flat(box(22, 22, 232, 56, 28), `${NIGHT}e6`, 3, BRASS);
      pen.flat(oval(54, 50, 11), lamp, 2, INK);
      pen.at({ x: 154, y: 49 }, () => lettering(pen, 'Testimony', { size: 30, width: 160, colour: CREAM }));
    });
  return [
    [frame('#6fe0a0'), 1100],
    [frame('#2c6150'), 500],
  ];
}
