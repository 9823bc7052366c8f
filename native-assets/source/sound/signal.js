// A signal is a mono Float32Array.
import { seeded } from '../random.js';

export const RATE = 48000;
export const TAU = Math.PI * 2;
export const samples = (seconds) => Math.round(seconds * RATE);

export function signal(seconds, valueAt) {
  const out = new Float32Array(samples(seconds));
  const fade = Math.min(samples(0.02), out.length / 4);
  for (let i = 0; i < out.length; i++) out[i] = valueAt(i / RATE) * Math.min(1, (out.length - 1 - i) / fade);
  return out;
}

/** A fast attack and an exponential decay with the given time constant. */
export const struck = (t, decay, attack = 0.003) => Math.min(1, t / attack) * Math.exp(-t / decay);

/** Noise through a band-pass filter: call the result once a sample with the centre frequency. */
export function bandNoise(seed, q) {
  const random = seeded(seed);
  let [low, band] = [0, 0];
  return (hertz) => {
    const f = 2 * Math.sin((Math.PI * hertz) / RATE);
    low += f * band;
    band += f * (random() * 2 - 1 - low - band / q);
    return band;
  };
}

/** Decaying partials, each [ratio, level, decay in seconds]. */
export function partials(hertz, list, seconds, attack) {
  const sum = (t) =>
    list.reduce(
      (all, [ratio, level, decay]) =>
        all + level * struck(t, decay, attack) * Math.sin(TAU * hertz * ratio * t),
      0,
    );
  return signal(seconds, sum);
}
