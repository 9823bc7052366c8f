// A base of any number of characters, made from the practice pack.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { colourOf, FILM_FRAMES, filmMark, ICON_MARK, speakerMark } from './marks.js';

const ASSETS = fileURLToPath(new URL('../../native-assets', import.meta.url));
const [WIDTH, HEIGHT] = [960, 720];
const FRAME_BYTES = WIDTH * HEIGHT * 4;
/** Above any chatbox, and narrow enough for a pair's marks not to overlap. */
const MARK = { x: 368, y: 208, width: 224, height: 128 };
const LOSSY = { quality: 80, effort: 0 };

export const MARK_SHARE = MARK.height / HEIGHT;
export const FILM_FRAME_MS = 50;
export const CAST = [
  { folder: 'vesper', side: 'def' },
  { folder: 'corvin', side: 'pro' },
  { folder: 'pilfer', side: 'wit' },
  { folder: 'judge tawny', side: 'jud' },
  { folder: 'clover', side: 'hld' },
  { folder: 'marlow', side: 'def' },
];

export const nameOf = (character) => `Extra${String(character).padStart(4, '0')}`;

const MANIFEST = {
  charicon_extensions: ['.png'],
  emote_extensions: ['.webp'],
  emotions_extensions: ['.png'],
  background_extensions: ['.webp'],
};

/**
 * Gives a function from a path to its bytes. Every character has the practice emotes, and three more:
 * `marked` (`normal` with the character's mark), `still` (its first frame) and `film` (a mark for each frame).
 */
export async function makeContent() {
  const files = new Map([...filesIn(join(ASSETS, 'practice'))]);
  files.set('extensions.json', Buffer.from(JSON.stringify(MANIFEST)));
  const theme = new Map(filesIn(join(ASSETS, 'base/themes/assize')));
  const film = makeFilm(files.get('characters/vesper/(a)normal.webp'));
  await Promise.all(
    CAST.map(async ({ folder }, character) => {
      const at = (name) => `characters/${folder}/${name}`;
      const mark = speakerMark(character);
      for (const pose of ['(a)', '(b)']) {
        files.set(at(`${pose}marked.webp`), await withMark(files.get(at(`${pose}normal.webp`)), mark, -1));
      }
      files.set(at('(a)still.webp'), await withMark(files.get(at('(a)normal.webp')), mark, 1));
      files.set(at('(b)still.webp'), files.get(at('(a)still.webp')));
      files.set(at('char_icon.png'), await markIcon(files.get(at('char_icon.png'))));
      for (const pose of ['(a)', '(b)']) files.set(at(`${pose}film.webp`), await film);
      // Not every client has shouts of its own.
      for (const name of ['objection_bubble.webp', 'objection.opus']) files.set(at(name), theme.get(name));
    }),
  );
  const original = (_, number) => `characters/${CAST[number % CAST.length].folder}/`;
  const content = (path) => {
    const file = files.get(path.replace(/^characters\/extra(\d+)\//, original));
    const [, folder] = /^characters\/(.+)\/char\.ini$/.exec(path) ?? [];
    return file && folder ? Buffer.from(String(file).replace(/^name *=.*/m, `name = ${folder}`)) : file;
  };
  return Object.assign(content, { paths: [...files.keys()] });
}

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name.toLowerCase(), readFileSync(join(folder, name))]);
}

function paintMark(pixels, frame, mark) {
  const colour = Buffer.from([...colourOf(mark), 255]);
  for (let y = MARK.y; y < MARK.y + MARK.height; y++) {
    const start = frame * FRAME_BYTES + (y * WIDTH + MARK.x) * 4;
    pixels.fill(colour, start, start + MARK.width * 4);
  }
}

function encode(pixels, delay) {
  const height = pixels.length / (WIDTH * 4);
  const raw = { width: WIDTH, height, channels: 4, pageHeight: HEIGHT };
  return sharp(pixels, { raw })
    .webp({ ...LOSSY, delay })
    .toBuffer();
}

async function withMark(sprite, mark, pages) {
  const image = sharp(sprite, { pages });
  const pixels = await image.ensureAlpha().raw().toBuffer();
  const frames = pixels.length / FRAME_BYTES;
  for (let frame = 0; frame < frames; frame++) paintMark(pixels, frame, mark);
  return encode(pixels, (await image.metadata()).delay?.slice(0, frames));
}

/** The whole figure moves in every frame, so none is a small change from the last. */
async function makeFilm(sprite) {
  const figure = await sharp(sprite).ensureAlpha().raw().toBuffer();
  const pixels = Buffer.alloc(FILM_FRAMES * FRAME_BYTES);
  for (let frame = 0; frame < FILM_FRAMES; frame++) {
    const shift = 2 * Math.min(frame, FILM_FRAMES - frame) * 4;
    figure.copy(pixels, frame * FRAME_BYTES + shift, 0, FRAME_BYTES - shift);
    paintMark(pixels, frame, filmMark(frame));
  }
  return encode(pixels, Array(FILM_FRAMES).fill(FILM_FRAME_MS));
}

async function markIcon(icon) {
  const { width, height } = await sharp(icon).metadata();
  const [r, g, b] = colourOf(ICON_MARK);
  const create = { width: width >> 1, height: height >> 1, channels: 3, background: { r, g, b } };
  return sharp(icon)
    .composite([{ input: { create } }])
    .png()
    .toBuffer();
}
