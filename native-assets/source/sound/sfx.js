import { THEME, writeOpus } from '../output.js';
import { gasp, knock, thud, whoosh } from './foley.js';
import { celesta, harp, horn, noiseHit, pizzicato, spiccato, strings, timpani } from './instruments.js';
import { levelled, mix } from './mix.js';
import { melody, perform } from './notation.js';
import { partials, RATE, signal } from './signal.js';

// At this tempo a beat is a tenth of a second.
const play = (instrument, tune, gain = 1) => perform(melody(tune), 600, { instrument, gain });

const sting = (tune, drum) => [
  ...play(horn, tune),
  ...play(spiccato, tune, 0.7),
  ...play(timpani, drum, 1.8),
  { sound: noiseHit(4200, 0.1), gain: 1.4 },
];

// For each file: its length in seconds, its events and, if it is a quiet one, its level.
const EFFECTS = {
  'practice/sounds/general/gavel': [0.8, knock(310)],
  'practice/sounds/general/desk-slam': [0.8, thud()],
  'practice/sounds/general/whoosh': [0.6, whoosh(0.34), -26],
  'practice/sounds/general/ding': [1.2, play(celesta, 'E6')],
  'practice/sounds/general/gasp': [1, gasp(), -25],
  'practice/characters/Vesper/custom_objections/gotcha': [1.1, sting('F4+A4 A4+C5 C5+F5+A5:3', 'F2')],
  [`${THEME}/holdit`]: [1.1, sting('D4+G4:1.4 D4+A4+D5:3.4', 'G2:1.4 D2')],
  [`${THEME}/objection`]: [1.2, sting('C4+G4 C4+G4+C5:1.6 Eb4+Ab4+Eb5:3.4', 'C2:2.6 Ab2')],
  [`${THEME}/takethat`]: [1.1, sting('E4+B4:1.6 A4+C#5+E5:3.4', 'E2:1.6 A2')],
  [`${THEME}/custom`]: [1.1, sting('Bb3+F4 D4+Bb4 F4+D5:3.4', 'Bb2')],
  [`${THEME}/sounds/sfx-realization`]: [1.3, play(celesta, 'D6:.4 A6:.4 E7')],
  [`${THEME}/sounds/impact`]: [1, [...thud(), ...play(spiccato, 'C4+F#4+C5:2', 0.6)]],
  [`${THEME}/sounds/sparkle`]: [1.4, play(celesta, 'G6:.7 E6:.7 A6:.7 G6:.7 C7:.7 E7')],
  [`${THEME}/sounds/gloom`]: [1.6, play(strings, 'Eb3+Gb3:4 D3+F3:7')],
  [`${THEME}/sounds/testimony-begins`]: [
    1.6,
    [...play(harp, 'D4 A4 D5 E5 A5'), ...play(strings, 'D3+A3+E4:9', 0.5)],
  ],
  [`${THEME}/sounds/cross-examination`]: [1.6, sting('E4:1.2 G4:1.2 F#4:1.2 E4+B4:6', 'E2:3.6 B2')],
  [`${THEME}/sounds/not-guilty`]: [
    2.6,
    [
      ...sting('G4+B4:2 A4+C5:1.5 F#4+A4:1.5 G4+B4+D5+G5:12', 'G2:5 G2'),
      ...play(celesta, 'r:5 G5 B5 D6 G6 B6', 0.7),
    ],
  ],
  [`${THEME}/sounds/verdict-guilty`]: [
    2.6,
    [...thud(), ...sting('D3+F3+A3:4 C#3+E3+Bb3:4 D3+F3+A3:10', 'D2:4 A2:4 D2')],
  ],
  [`${THEME}/sounds/evidence`]: [0.9, [...whoosh(0.2), ...play(harp, 'r:1.4 A5:.7 E6', 0.5)]],
  [`${THEME}/sounds/word-call`]: [1.2, play(celesta, 'G5:1.3 D6')],
  [`${THEME}/sounds/mod-call`]: [1.8, play(celesta, 'A5:1.5 F5:1.5 C6:3 A5:1.5 F5:1.5 C6')],
  [`${THEME}/sounds/penalty`]: [1, [...thud(), ...play(pizzicato, 'Bb3 E3 C#3')]],
  [`${THEME}/sounds/penalty-lifted`]: [1.2, play(harp, 'C5:.8 E5:.8 A5')],
};

const voice = (hertz) => [
  {
    sound: partials(
      hertz,
      [
        [1, 1, 0.018],
        [2, 0.35, 0.012],
        [3, 0.16, 0.008],
      ],
      0.07,
      0.004,
    ),
  },
];

const BLIPS = {
  'practice/sounds/blips/male': voice(294),
  'practice/sounds/blips/female': voice(523),
  'practice/sounds/blips/typewriter': [{ sound: noiseHit(1800, 0.006), gain: 2 }, ...knock(420, 0.006, 0.4)],
  [`${THEME}/sounds/blip`]: voice(392),
};

function write(file, events, seconds, room, decibels) {
  const [channel] = mix(events, seconds, room);
  const faded = signal(
    seconds,
    (t) => channel[Math.round(t * RATE)] * Math.min(1, (4 * (seconds - t)) / seconds),
  );
  writeOpus(`${file}.opus`, levelled([faded], decibels), 32);
}

export function build() {
  for (const [file, [seconds, events, decibels = -20]] of Object.entries(EFFECTS))
    write(file, events, seconds, 0.4, decibels);
  for (const [file, events] of Object.entries(BLIPS)) write(file, events, 0.07, 0, -24);
}
