// Sounds that are not notes. Each gives events for the mixer.
import { seeded } from '../random.js';
import { noiseHit } from './instruments.js';
import { bandNoise, partials, signal, struck, TAU } from './signal.js';

const WOOD = [
  [1, 1, 0.05],
  [2.31, 0.8, 0.032],
  [3.93, 0.6, 0.02],
  [6.2, 0.35, 0.012],
];
const VOWELS = [
  [700, 1150],
  [420, 1900],
  [480, 880],
  [330, 2100],
  [560, 1500],
];

export const knock = (hertz, at = 0, gain = 1) => [
  { sound: partials(hertz, WOOD, 0.35, 0.0005), at, gain },
  { sound: noiseHit(2200, 0.008), at, gain: gain * 2 },
];

export const thud = () => [
  {
    sound: signal(0.5, (t) => Math.sin(TAU * (62 * t + 2.6 * (1 - Math.exp(-t * 34)))) * struck(t, 0.09)),
    gain: 1.4,
  },
  { sound: noiseHit(700, 0.04), gain: 3 },
  ...knock(135),
];

export function whoosh(seconds) {
  const noise = bandNoise(5, 2.2);
  const arc = (t) => Math.sin(Math.PI * (t / seconds) ** 0.6) ** 2;
  return [{ sound: signal(seconds, (t) => noise(350 + 1700 * arc(t)) * arc(t)) }];
}

/** One breathy syllable: noise through two formants. */
function syllable(seed, [first, second], seconds, rise) {
  const [low, high] = [bandNoise(seed, 7), bandNoise(seed + 1, 9)];
  return signal(seconds, (t) => {
    const bend = 1 + (rise * t) / seconds;
    return (low(first * bend) + high(second * bend) * 0.35) * Math.sin(Math.PI * (t / seconds) ** 0.6) ** 2;
  });
}

export function gasp() {
  const random = seeded(8);
  return Array.from({ length: 7 }, (_, i) => ({
    sound: syllable(i * 2 + 1, [640 + random() * 260, 1150 + random() * 400], 0.34 + random() * 0.25, 0.3),
    at: random() * 0.1,
  }));
}

/** A whispering crowd and a slow clock. */
export function murmur(seconds) {
  const random = seeded(12);
  const voices = Array.from({ length: seconds * 16 }, (_, i) => {
    const size = 0.6 + random() * 0.4;
    const vowel = VOWELS[i % VOWELS.length].map((hertz) => hertz * size);
    return {
      sound: syllable(i * 2, vowel, 0.2 + random() * 0.4, random() * 0.3 - 0.2),
      at: random() * seconds,
      gain: 0.25 + random() ** 2,
      pan: random() * 1.6 - 0.8,
    };
  });
  const ticks = Array.from({ length: seconds }, (_, i) => knock(i % 2 ? 820 : 960, i + 0.5, 0.1));
  return [...voices, ...ticks.flat()];
}
