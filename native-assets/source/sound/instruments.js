// An instrument takes a frequency and a length in seconds and gives a signal.
import { bandNoise, partials, RATE, signal, struck, TAU } from './signal.js';

const TABLE_SIZE = 2048;

function wavetable(harmonics) {
  const at = (i) =>
    harmonics.reduce((sum, level, n) => sum + level * Math.sin((TAU * (n + 1) * i) / TABLE_SIZE), 0);
  return Float32Array.from({ length: TABLE_SIZE }, (_, i) => at(i));
}

/** A blown or bowed voice, which grows brighter as it grows louder. */
function sustained({ harmonics, attack, release, vibrato, detunes = [1] }) {
  const bright = wavetable(harmonics);
  const dull = wavetable(harmonics.map((level, n) => level / (n + 1) ** 1.5));
  return (hertz, seconds) => {
    const phases = detunes.map((_, i) => i * 0.37);
    return signal(seconds + release, (t) => {
      const swell = (1 - Math.exp(-t / attack)) * (0.75 + 0.25 * Math.exp(-t * 2));
      const level = swell * (t < seconds ? 1 : (1 - (t - seconds) / release) ** 2);
      let sum = 0;
      for (let i = 0; i < detunes.length; i++) {
        const waver = 1 + vibrato * Math.min(1, t * 2.5) * Math.sin(TAU * (5.1 + i * 0.43) * t);
        phases[i] = (phases[i] + (hertz * detunes[i] * waver) / RATE) % 1;
        const index = Math.floor(phases[i] * TABLE_SIZE);
        sum += bright[index] * level + dull[index] * (1 - level);
      }
      return (sum * level) / detunes.length;
    });
  };
}

const bowed = {
  harmonics: [1, 0.6, 0.42, 0.3, 0.22, 0.14, 0.11, 0.07, 0.05, 0.03],
  vibrato: 0.004,
  detunes: [0.997, 1, 1.0034],
};

export const strings = sustained({ ...bowed, attack: 0.2, release: 0.5 });
export const spiccato = sustained({ ...bowed, attack: 0.012, release: 0.08 });
export const flute = sustained({
  harmonics: [1, 0.32, 0.14, 0.04, 0.02],
  attack: 0.035,
  release: 0.12,
  vibrato: 0.005,
});
export const clarinet = sustained({
  harmonics: [1, 0.04, 0.55, 0.06, 0.28, 0.04, 0.1],
  attack: 0.022,
  release: 0.09,
  vibrato: 0.002,
});
export const horn = sustained({
  harmonics: [1, 0.85, 0.62, 0.42, 0.27, 0.16, 0.09, 0.05],
  attack: 0.028,
  release: 0.14,
  vibrato: 0.002,
  detunes: [0.9992, 1.001],
});

const plucked = (levels, decay) => levels.map((level, n) => [n + 1, level, decay / (1 + n * 0.8)]);

export const harp = (hertz) => partials(hertz, plucked([1, 0.45, 0.22, 0.1, 0.06], 0.42), 1.6);
export const pizzicato = (hertz) =>
  partials(hertz, plucked([1, 0.7, 0.45, 0.25, 0.14, 0.08], 0.15), 0.7, 0.005);
export const bass = (hertz) => partials(hertz, plucked([1, 0.7, 0.35, 0.16, 0.07], 0.36), 1.3, 0.008);
export const celesta = (hertz) =>
  partials(
    hertz,
    [
      [1, 1, 0.36],
      [2, 0.18, 0.2],
      [4.01, 0.14, 0.07],
    ],
    1.5,
    0.002,
  );
export const timpani = (hertz) =>
  partials(
    hertz,
    [
      [1, 1, 0.3],
      [1.5, 0.5, 0.22],
      [1.99, 0.3, 0.16],
      [2.44, 0.2, 0.08],
      [3.7, 0.2, 0.03],
    ],
    1.3,
  );

export function noiseHit(hertz, decay) {
  const noise = bandNoise(hertz, 0.9);
  return signal(decay * 6, (t) => noise(hertz) * struck(t, decay, 0.001));
}

export const snare = () => noiseHit(2600, 0.045);
