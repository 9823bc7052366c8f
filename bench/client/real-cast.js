// A base shaped like a community's, drawn from the practice pack. Its files are in lower case and its INIs are not.
import sharp from 'sharp';
import { CAST, nameOf } from './content.js';
import { SPEAKER_MARKS } from './marks.js';
import { range } from './steps.js';

export const REAL_SPEAKERS = 31;
export const REAL_BACKGROUND = 'Old Court';
const MOODS = [
  'Normal',
  'Smile',
  'Angry',
  'Sad',
  'Shocked',
  'Thinking',
  'Smug',
  'Worried',
  'Laugh',
  'Closed eyes',
];
const STILL_SIZES = [
  [1500, 1100],
  [1280, 960],
  [1024, 768],
];
const MANIFEST = {
  charicon_extensions: ['.png'],
  emote_extensions: ['.png', '.webp', '.gif'],
  emotions_extensions: ['.png'],
  background_extensions: ['.png'],
};
/** Seven of the 31 speakers are animated. The others have one bare PNG an emote. */
const ANIMATED = {
  2: { format: '.webp', prefix: '', preanims: true },
  7: { format: '.gif', prefix: '', preanims: true },
  11: { format: '.webp', prefix: '/' },
  16: { format: '.webp', prefix: '', stills: true },
  21: { format: '.webp', prefix: '' },
  24: { format: '.webp', prefix: '/', preanims: true },
  29: { format: '.webp', prefix: '' },
};
/** The server has only the first two. */
const BLIPS = ['male', 'female', 'male', 'drfemale', 'male', 'female', 'male', 'DRmale'];
/** It has none of these. */
const CHATBOXES = { 2: 'p4', 10: 'dr1', 17: 'OMORI', 23: 'Touhou', 29: 'P4' };
const SCENERY = [
  'defenseempty',
  'defensedesk',
  'prosecutorempty',
  'prosecutiondesk',
  'witnessempty',
  'stand',
];
const WITHOUT_DESKS = ['judgestand', 'helperstand'];

/** A character's emotes, as char.ini spells them: by number, by name, or by name in a folder. */
export function emotesOf(character) {
  const spell = [(index) => String(index + 1), (index) => MOODS[index], (index) => `Casual/${MOODS[index]}`];
  const way = character in ANIMATED ? 1 : [0, 1, 0, 1, 2][character % 5];
  return MOODS.map((_, index) => {
    const emote = spell[way](index);
    return ANIMATED[character]?.preanims && index % 3 === 1 ? { emote, preanim: emote } : { emote };
  });
}

function charIni(character) {
  const options = [`name = ${nameOf(character)}`, `gender = ${BLIPS[character % BLIPS.length]}`];
  if (character in CHATBOXES) options.push(`chat = ${CHATBOXES[character]}`);
  const rows = emotesOf(character).map(
    ({ emote, preanim }, index) =>
      `${index + 1} = ${MOODS[index]}#${preanim ?? '-'}#${emote}#${preanim ? 1 : 0}#`,
  );
  return ['[Options]', ...options, '[Emotions]', `number = ${rows.length}`, ...rows].join('\r\n');
}

/** A folder as nginx lists it. */
function listingOf(folder, paths) {
  const inside = paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length));
  const names = new Set(inside.map((path) => /^[^/]*\/?/.exec(path)[0]));
  const links = [...names].map((name) => `<a href="${encodeURI(name)}">${name}</a>`);
  return names.size > 0
    ? Buffer.from(`<html><title>Index of /base/${folder}</title>${links.join('\n')}`)
    : undefined;
}

/** Gives a function from `{ manifest, listing }` to content. `practice` is the content of `makeContent`. */
export async function makeRealCast(practice) {
  const own = (character, name) => practice(`characters/${CAST[character % CAST.length].folder}/${name}`);
  const stills = await Promise.all(
    range(SPEAKER_MARKS).map((mark) =>
      sharp(own(mark, '(a)marked.webp'))
        .resize(...STILL_SIZES[mark % STILL_SIZES.length], { fit: 'fill' })
        .png()
        .toBuffer(),
    ),
  );
  const toGif = (bytes) => sharp(bytes, { pages: -1 }).resize(256).gif({ effort: 1, dither: 0 }).toBuffer();
  const files = new Map();
  const put = (path, bytes) =>
    files.set(path.toLowerCase(), Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes));
  for (const character of range(REAL_SPEAKERS + 1)) {
    const at = (name) => `characters/${nameOf(character)}/${name}`;
    const { format, prefix, stills: hasStills = !format } = ANIMATED[character] ?? {};
    const clip = (name) => (format === '.gif' ? toGif(own(character, name)) : own(character, name));
    const [idle, talking] = format ? [await clip('(a)marked.webp'), await clip('(b)marked.webp')] : [];
    put(at('char.ini'), charIni(character));
    put(at('char_icon.png'), own(character, 'char_icon.png'));
    for (const [index, { emote, preanim }] of emotesOf(character).entries()) {
      put(at(`emotions/button${index + 1}_off.png`), own(character, 'emotions/button1_off.png'));
      if (hasStills) put(at(`${emote}.png`), stills[character % SPEAKER_MARKS]);
      if (format) put(at(`(a)${prefix}${emote}${format}`), idle);
      if (format) put(at(`(b)${prefix}${emote}${format}`), talking);
      if (preanim) put(at(preanim + format), talking);
    }
  }
  for (const name of [...SCENERY, ...WITHOUT_DESKS]) {
    put(
      `background/${REAL_BACKGROUND}/${name}.png`,
      await sharp(practice(`background/assize/${name}.webp`))
        .png()
        .toBuffer(),
    );
  }
  const shared = (path) => (/^(sounds|evidence)\//.test(path) ? practice(path) : undefined);
  for (const path of practice.paths.filter(shared)) put(path, shared(path));

  return ({ manifest, listing }) =>
    (path) => {
      if (path === 'extensions.json') return manifest ? Buffer.from(JSON.stringify(MANIFEST)) : undefined;
      return listing && path.endsWith('/') ? listingOf(path, [...files.keys()]) : files.get(path);
    };
}
