import { BRASS, NIGHT } from '../draw/palette.js';
import { picture } from '../draw/pen.js';
import { box } from '../draw/shapes.js';
import { writeAnimation, writeIni, writePng } from '../output.js';
import { clover } from './clover.js';
import { corvin } from './corvin.js';
import { figure } from './figure.js';
import { marlow } from './marlow.js';
import { pilfer } from './pilfer.js';
import { between, emotes, GESTURES } from './poses.js';
import { tawny } from './tawny.js';
import { vesper } from './vesper.js';

const CAST = [vesper, clover, corvin, tawny, pilfer, marlow];
const IMPACT_FRAME = 3;
const SOUND_TICK_MS = 40;

// An animation is a list of [pose, milliseconds].
function idle(pose, hold) {
  if (pose.beam)
    return [
      [pose, hold],
      [{ ...pose, open: 0 }, 1400],
    ];
  return [
    [pose, hold],
    [{ ...pose, lid: 0.55 }, 50],
    [{ ...pose, lid: 1 }, 90],
  ];
}

const talking = (pose) =>
  [
    [0.6, 110],
    [0, 80],
    [0.95, 130],
    [0.3, 90],
  ].map(([open, ms]) => [{ ...pose, open }, ms]);

function flourish(calm, { raised, landed }) {
  return [
    [between(calm, raised, 0.6), 80],
    [raised, 270],
    [between(raised, landed, 0.55), 50],
    [{ ...landed, open: 1 }, 120],
    [{ ...landed, open: 0.6 }, 380],
  ];
}

function portrait(actor, pose, size, { lit = true, framed = false } = {}) {
  const draw = (pen) => {
    const all = box(0, 0, size, size);
    pen.fill(all, actor.backdrop);
    pen.glow(size / 2, size / 2, size * 0.7, '#fff0c866');
    const scale = size / 330;
    const x = size / 2 - (480 + (actor.facing ?? 1) * (pose.lean * 7 + 6)) * scale;
    const y = size / 2 - (266 + (actor.drop ?? 0) + pose.sink) * scale;
    pen.at({ x, y, scale }, () => figure(pen, actor, pose));
    if (!lit) pen.fill(all, `${NIGHT}44`);
    if (framed) pen.line(all, 8, BRASS);
  };
  return picture(draw, size, size);
}

function charIni(actor, names, impactMs) {
  const numbered = (value) => Object.fromEntries(names.map((name, i) => [i + 1, value(name)]));
  const label = (name) => name[0].toUpperCase() + name.slice(1);
  const sounds = { angry: GESTURES[actor.gesture].sound, shocked: 'gasp', thinking: 'ding' };
  return {
    Options: {
      name: actor.name,
      showname: actor.name,
      side: actor.side,
      blips: actor.blips,
      category: 'Assize',
      scaling: 'smooth',
    },
    Emotions: {
      number: names.length,
      ...numbered((name) => `${label(name)}#${name === 'angry' ? `flourish#${name}#1` : `-#${name}#0`}#1`),
    },
    SoundN: numbered((name) => sounds[name] ?? 1),
    SoundT: numbered((name) => (name === 'angry' ? impactMs / SOUND_TICK_MS : 0)),
    flourish_FrameScreenshake: { [IMPACT_FRAME]: 1 },
    ...(actor === vesper && { Shouts: { gotcha_name: 'Gotcha!', gotcha_message: 'Gotcha!' } }),
  };
}

async function buildActor(actor, blinkAfter) {
  const folder = `practice/characters/${actor.name}`;
  const animate = (name, steps) =>
    writeAnimation(
      `${folder}/${name}.webp`,
      steps.map(([pose, ms]) => [picture((pen) => figure(pen, actor, pose)), ms]),
    );
  const poses = emotes(actor);
  for (const [i, [name, given]] of Object.entries(poses).entries()) {
    const pose = name === 'thinking' ? given : { ...given, gazeX: actor.gaze ?? given.gazeX };
    await animate(`(a)${name}`, idle(pose, blinkAfter));
    await animate(`(b)${name}`, talking(pose));
    await writePng(`${folder}/emotions/button${i + 1}_off.png`, portrait(actor, pose, 80, { lit: false }));
    await writePng(`${folder}/emotions/button${i + 1}_on.png`, portrait(actor, pose, 80, { framed: true }));
  }
  const steps = flourish(poses.normal, GESTURES[actor.gesture]);
  await animate('flourish', steps);
  if (actor === vesper) {
    await animate('(c)happy', [
      [{ ...poses.happy, tilt: -2, open: 0 }, 160],
      [poses.happy, 160],
    ]);
  }
  await writePng(`${folder}/char_icon.png`, portrait(actor, poses.normal, 128));
  const impactMs = steps.slice(0, IMPACT_FRAME).reduce((sum, [, ms]) => sum + ms, 0);
  writeIni(`${folder}/char.ini`, charIni(actor, Object.keys(poses), impactMs));
}

export async function build() {
  // Each blinks on a period of their own, so a pair never blinks in step.
  for (const [i, actor] of CAST.entries()) await buildActor(actor, 3200 + i * 270);
}
