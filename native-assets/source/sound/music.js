import { writeOpus, writeText } from '../output.js';
import { murmur } from './foley.js';
import { levelled, looped, mix } from './mix.js';
import { accompaniment, melody, perform } from './notation.js';
import { SCORES } from './scores.js';
import { samples } from './signal.js';

const FOLDER = 'practice/sounds/music';
const RING_SECONDS = 3;
const AMBIENCE_SECONDS = 26;

const loop = (events, seconds, room) => looped(mix(events, seconds + RING_SECONDS, room), seconds);

export function build() {
  for (const [name, { tempo, beats, chords, parts, introBars }] of Object.entries(SCORES)) {
    const bar = (beats * 60) / tempo;
    const seconds = chords.split(' ').length * bar;
    const events = parts.flatMap((part) =>
      perform(part.tune ? melody(part.tune, beats) : accompaniment(chords, beats, part), tempo, part),
    );
    writeOpus(`${FOLDER}/${name}.opus`, levelled(loop(events, seconds, 0.55), -21), 48);
    if (introBars) {
      writeText(
        `${FOLDER}/${name}.opus.txt`,
        `loop_start=${samples(introBars * bar)}\nloop_end=${samples(seconds)}\n`,
      );
    }
  }
  writeOpus(
    `${FOLDER}/Gallery.opus`,
    levelled(loop(murmur(AMBIENCE_SECONDS), AMBIENCE_SECONDS, 1.2), -34),
    24,
  );
}
