import { samples } from './signal.js';

const ECHO_LENGTHS = [1319, 1543, 1787, 1949, 2203, 2381];
const DIFFUSER_LENGTHS = [601, 443, 241];

/** A small hall: damped combs in parallel, then all-pass diffusers. */
function reverb(dry, spread) {
  const wet = new Float32Array(dry.length);
  for (const length of ECHO_LENGTHS) {
    const line = new Float32Array(length + spread);
    let damped = 0;
    for (let i = 0; i < dry.length; i++) {
      const at = i % line.length;
      wet[i] += line[at] / ECHO_LENGTHS.length;
      damped += (line[at] - damped) * 0.45;
      line[at] = dry[i] + damped * 0.8;
    }
  }
  for (const length of DIFFUSER_LENGTHS) {
    const line = new Float32Array(length + spread);
    for (let i = 0; i < wet.length; i++) {
      const at = i % line.length;
      const held = line[at];
      line[at] = wet[i] + held * 0.6;
      wet[i] = held - line[at] * 0.6;
    }
  }
  return wet;
}

/** Mixes events of { sound, at, gain, pan } into two channels. `room` is the level of the reverb. */
export function mix(events, seconds, room) {
  return [-1, 1].map((side) => {
    const channel = new Float32Array(samples(seconds));
    for (const { sound, at = 0, gain = 1, pan = 0 } of events) {
      const level = gain * Math.sqrt((1 + side * pan) / 2);
      const heard = channel.subarray(samples(at), samples(at) + sound.length);
      for (let i = 0; i < heard.length; i++) heard[i] += sound[i] * level;
    }
    const wet = reverb(channel, side > 0 ? 26 : 0);
    return channel.map((sample, i) => sample + wet[i] * room);
  });
}

/** Folds whatever rings on past `seconds` back onto the start, so that the loop has no seam. */
export function looped(channels, seconds) {
  const length = samples(seconds);
  return channels.map((channel) =>
    channel.slice(0, length).map((sample, i) => sample + (channel[length + i] ?? 0)),
  );
}

/** Scales to an RMS level in dBFS, or lower if a peak would pass -3 dBFS. */
export function levelled(channels, decibels) {
  let [peak, energy] = [0, 0];
  for (const channel of channels) {
    for (const sample of channel) {
      peak = Math.max(peak, Math.abs(sample));
      energy += (sample * sample) / (channel.length * channels.length);
    }
  }
  const gain = Math.min(0.7 / peak, 10 ** (decibels / 20) / Math.sqrt(energy));
  return channels.map((channel) => channel.map((sample) => sample * gain));
}
