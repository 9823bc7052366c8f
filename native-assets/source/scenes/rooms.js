import { BRASS, CRIMSON, GREEN, NAVY } from '../draw/palette.js';
import { scales } from '../draw/scales.js';
import { arch, box, oval } from '../draw/shapes.js';
import { seeded } from '../random.js';
import { ALL, archedWindow, doorway, pillar, rail, sunbeams, wall } from './architecture.js';
import {
  balcony,
  banner,
  bookcase,
  clock,
  drape,
  fern,
  highChair,
  onlookers,
  sconce,
  settee,
  swags,
  wreath,
} from './furnishings.js';

function alcove(pen, colour) {
  pen.flat(arch(480, 44, 196, 400), '#ead6ab', 2, '#7a5634');
  const recess = arch(480, 62, 178, 400);
  pen.flat(recess, colour, 3, '#7a5634');
  pen.within(recess, () => {
    for (let y = 70; y < 420; y += 34) {
      for (let x = y % 68 > 30 ? 300 : 320; x < 680; x += 40)
        pen.fill(`M${x} ${y - 7}l5 7l-5 7l-5 -7Z`, '#ffe9ae1c');
    }
    pen.glow(480, 290, 250, '#ffe9ae50');
    pen.line(arch(492, 72, 190, 460), 30, '#14102838');
  });
}

export function defence(pen) {
  wall(pen);
  alcove(pen, '#356b5a');
  archedWindow(pen, 152, 64);
  banner(pen, 804, NAVY);
  for (const x of [0, 960]) pillar(pen, x);
  sunbeams(pen, 152);
}

export function prosecution(pen) {
  wall(pen);
  alcove(pen, '#a98450');
  archedWindow(pen, 808, 64);
  banner(pen, 156, CRIMSON);
  for (const x of [0, 960]) pillar(pen, x);
  pen.at({ x: 960, flip: -1 }, () => sunbeams(pen, 152));
}

export function witness(pen) {
  wall(pen);
  pen.fill(box(0, 30, 960, 330), pen.ramp([0, 30, 0, 360], '#55394a99', '#d9a25255'));
  onlookers(pen, 232, '#8d6a5c', 2);
  onlookers(pen, 300, '#664652', 5);
  balcony(pen, 356);
  pen.flat(arch(480, 44, 200, 720), '#6e4128', 2, '#3a2218');
  pen.flat(arch(480, 62, 182, 720), pen.ramp([0, 62, 0, 600], '#dcc093', '#f0d9a6', '#b8966a'), 4, BRASS);
  for (const x of [0, 960]) pillar(pen, x);
  for (const x of [278, 682]) sconce(pen, x, 250);
  swags(pen, GREEN);
}

export function judge(pen) {
  wall(pen);
  pen.fill(box(0, 0, 960, 400), pen.ramp([0, 0, 0, 400], '#1d2a52', '#33497f'));
  pen.glow(480, 260, 400, '#ffd98a66');
  wreath(pen, 480, 290, 244);
  highChair(pen);
  drape(pen, {}, GREEN);
  drape(pen, { x: 960, flip: -1 }, GREEN);
  swags(pen, GREEN);
}

export function defenceJunior(pen) {
  wall(pen);
  alcove(pen, '#3d5286');
  bookcase(pen, 30, 220);
  clock(pen, 810, 170);
  pillar(pen, 960);
  fern(pen, 770, 620);
}

export function prosecutionJunior(pen) {
  wall(pen);
  alcove(pen, '#7d3a44');
  bookcase(pen, 710, 220);
  sconce(pen, 160, 200);
  pillar(pen, 0);
}

export function jury(pen) {
  wall(pen);
  for (const x of [170, 480, 790]) archedWindow(pen, x);
  onlookers(pen, 420, '#664652', 7);
  balcony(pen, 480);
  sunbeams(pen, 170);
}

export function seance(pen) {
  wall(pen);
  pen.fill(ALL, '#1c1848d8');
  const sky = oval(480, 270, 230);
  pen.flat(sky, pen.ramp([0, 40, 0, 500], '#22306b', '#5a6fb0'), 14, '#8a6a48');
  const random = seeded(9);
  pen.within(sky, () => {
    for (let i = 0; i < 90; i++)
      pen.glow(250 + random() * 460, 40 + random() * 460, 2 + random() * 4, '#fff6d8ff');
    pen.glow(600, 150, 130, '#dfe8ff88');
    pen.fill('M600 104a46 46 0 1 1 -42 66a40 40 0 0 0 42 -66Z', '#fff6d8');
  });
  drape(pen, {}, '#4b3570');
  drape(pen, { x: 960, flip: -1 }, '#4b3570');
}

export function lobby(pen) {
  wall(pen);
  doorway(pen, 480);
  archedWindow(pen, 150, 64);
  pen.flat(box(736, 110, 160, 190), NAVY, 14, '#b07f35');
  scales(pen, { x: 816, y: 206, scale: 0.55 }, BRASS);
  pen.fill(box(0, 640, 960, 80), '#c9ab7c');
  for (let x = -480; x < 1440; x += 160)
    pen.fill(`M${x} 640h80L${(x + 80 - 480) * 1.25 + 480} 720h-100Z`, '#5c4a48');
  pen.flat('M340 640H620L680 724H280Z', CRIMSON, 5, BRASS);
  for (const x of [-4, 652]) rail(pen, x, 622, 312, 18, '#47281c');
  settee(pen, 140, 640);
  fern(pen, 826, 672);
  sunbeams(pen, 150);
}
