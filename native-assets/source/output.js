// Encodes what the other modules make. File names are relative to native-assets/.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';

export const THEME = 'base/themes/assize';

function target(file) {
  const full = join(import.meta.dirname, '..', file);
  mkdirSync(dirname(full), { recursive: true });
  return full;
}

function stacked(canvases) {
  const { width, height } = canvases[0];
  const pixels = canvases.map((canvas) => canvas.getContext('2d').getImageData(0, 0, width, height).data);
  const raw = { width, height: height * canvases.length, channels: 4, pageHeight: height };
  return sharp(Buffer.concat(pixels.map(({ buffer }) => Buffer.from(buffer))), { raw });
}

export const writeText = (file, text) => writeFileSync(target(file), text);

export function writeIni(file, sections) {
  const blocks = Object.entries(sections).map(([name, keys]) => {
    const lines = Object.entries(keys).map(([key, value]) => `${key} = ${value}\n`);
    return (name ? `[${name}]\n` : '') + lines.join('');
  });
  writeText(file, blocks.join('\n'));
}

export const writePng = (file, canvas) =>
  stacked([canvas]).png({ palette: true, effort: 4 }).toFile(target(file));

export const writeStill = (file, canvas) =>
  stacked([canvas]).webp({ quality: 82, effort: 3, smartSubsample: true }).toFile(target(file));

/** `frames` is a list of [canvas, milliseconds]. */
export const writeAnimation = (file, frames, quality = 66) =>
  stacked(frames.map(([canvas]) => canvas))
    .webp({ quality, alphaQuality: 30, effort: 4, loop: 0, delay: frames.map(([, ms]) => ms) })
    .toFile(target(file));

/** `channels` holds one Float32Array of 48 kHz samples for each channel. */
export function writeOpus(file, channels, kilobits) {
  const count = channels.length;
  const samples = new Float32Array(channels[0].length * count);
  channels.forEach((channel, c) => channel.forEach((sample, i) => (samples[i * count + c] = sample)));
  const input = `-v error -y -f f32le -ar 48000 -ac ${count} -i -`;
  // The speech modes that lowdelay turns off start slowly, which clicks at a loop's seam.
  const output = `-c:a libopus -application lowdelay -b:a ${kilobits}k -compression_level 5 -fflags +bitexact -flags:a +bitexact`;
  execFileSync('ffmpeg', [...`${input} ${output}`.split(' '), target(file)], { input: samples });
}
