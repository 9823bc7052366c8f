import { HEIGHT, picture, WIDTH } from '../draw/pen.js';
import { card } from '../evidence.js';
import { writeIni, writePng, writeStill } from '../output.js';
import { atmosphere } from '../scenes/architecture.js';
import { cushion, EXHIBITS } from './exhibits.js';
import { BACKGROUNDS, CLOSE_UPS } from './places.js';

const CASE = 'cases/missing-gavel';
const CLOSE_UP_SCALE = 2 / 3;

const lit = (pen, draw) => {
  draw(pen);
  atmosphere(pen);
};

export async function build() {
  for (const [name, draw] of Object.entries(EXHIBITS))
    await writePng(`${CASE}/evidence/${name}.png`, card(draw));
  await writePng(
    `${CASE}/evidence/cushion.png`,
    picture((pen) => pen.at({ x: 104, y: 52 }, () => cushion(pen)), 208, 120),
  );
  for (const [name, draw] of Object.entries(CLOSE_UPS)) {
    const scaled = (pen) => pen.at({ scale: CLOSE_UP_SCALE }, () => lit(pen, draw));
    await writePng(
      `${CASE}/evidence/${name}-close.png`,
      picture(scaled, WIDTH * CLOSE_UP_SCALE, HEIGHT * CLOSE_UP_SCALE),
    );
  }
  for (const [name, draw] of Object.entries(BACKGROUNDS)) {
    await writeStill(
      `${CASE}/background/${name}/witnessempty.webp`,
      picture((pen) => lit(pen, draw)),
    );
    writeIni(`${CASE}/background/${name}/design.ini`, { '': { scaling: 'smooth' } });
  }
}
