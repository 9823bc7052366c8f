import t from 'tap';
import * as names from '#assize/content/asset-names';
import { findScenery } from '#assize/content/background';
import { assetServer, openLibrary } from '../support/asset-server.js';
import { scratch } from '../support/files.js';
import { png } from '../support/pictures.js';
import { until } from '../support/until.js';

const THEME = { name: 'assize', subtheme: '' };
const POSES = ['talking', 'idle'];

/** `rows` are `preanim#emote#mod`, and `files` lie in the character's folder. */
function character(folder, rows, files) {
  const ini = `[Emotions]\n${rows.map((row, index) => `${index + 1} = x#${row}#`).join('\n')}`;
  const entries = [['char.ini', ini], ...files.map((file) => [file, png()])];
  return Object.fromEntries(entries.map(([file, bytes]) => [`characters/${folder}/${file}`, bytes]));
}
const stills = (folder, emotes) =>
  character(
    folder,
    emotes.map((emote) => `-#${emote}#0`),
    emotes.map((emote) => `${emote.toLowerCase()}.png`),
  );

/** The files that a line shows, talking and then idle. */
async function say(library, folder, emote) {
  const files = await Promise.all(POSES.map((pose) => library.load(names.spriteRef(folder, emote, pose))));
  await library.settled();
  return files.map((file) => file?.path.split('/').slice(2).join('/'));
}

/** The requests of a line, which must all leave before any is answered. */
async function inOneTrip(t, site, library, folder, emote, count) {
  const asked = () => site.requests.filter((path) => RegExp(`/${folder}/.*${emote}\\.`, 'i').test(path));
  const release = site.hold();
  const saying = say(library, folder, emote);
  await until(() => asked().length >= count);
  release();
  const shown = await saying;
  t.equal(asked().length, count, asked().join(' '));
  return shown;
}

t.test(
  "with no manifest, a known character's new emote takes three requests, in this run and the next",
  async (t) => {
    const cacheDir = await scratch(t);
    const site = await assetServer(t, stills('ada', ['Calm', 'Cross', 'Glad']));
    const first = await openLibrary(t, site, { cacheDir });
    t.same(await say(first.library, 'Ada', 'Calm'), ['Calm.png', 'Calm.png']);
    t.notMatch(site.requests.join(), /apng|avif/, 'one wrong guess does not set off the unlikely formats');
    t.same(await inOneTrip(t, site, first.library, 'Ada', 'Cross', 3), ['Cross.png', 'Cross.png']);
    await first.close();

    const { library } = await openLibrary(t, site, { cacheDir });
    await library.character('Ada');
    await library.settled();
    t.same(await inOneTrip(t, site, library, 'Ada', 'Glad', 3), ['Glad.png', 'Glad.png']);
  },
);

t.test('each character keeps its own naming', async (t) => {
  const both = (name) => ['(a)', '(b)'].map((prefix) => prefix + name);
  const site = await assetServer(t, {
    ...stills('ada', ['1', '2']),
    ...character('bo', ['-#1#0', '-#2#0'], [...both('1.gif'), ...both('2.gif'), '1.png', '2.png']),
    ...character('cy', ['-#1#0', '-#2#0'], [...both('/1.webp'), ...both('/2.webp')]),
    ...stills('di', ['1']),
  });
  const { library } = await openLibrary(t, site);
  await say(library, 'ada', '1');
  t.same(await say(library, 'bo', '1'), ['(b)1.gif', '(a)1.gif'], 'not the still beside them');
  await say(library, 'cy', '1');
  t.same(await inOneTrip(t, site, library, 'bo', '2', 2), ['(b)2.gif', '(a)2.gif']);
  t.same(await inOneTrip(t, site, library, 'cy', '2', 2), ['(b)/2.webp', '(a)/2.webp']);
  t.same(await inOneTrip(t, site, library, 'ada', '2', 3), ['2.png', '2.png']);
  await library.character('di');
  t.same(
    await inOneTrip(t, site, library, 'di', '1', 5),
    ['1.png', '1.png'],
    'a newcomer is tried every known way',
  );
});

t.test('a preanim never stands in for its emote, whatever the character has shown', async (t) => {
  const pairs = { '.png': '(a)wave.apng', '.webp': '(a)/wave.gif', '.gif': '(a)wave.png' };
  for (const [preanim, emote] of Object.entries(pairs)) {
    const files = [`calm${preanim}`, `wave${preanim}`, emote];
    const site = await assetServer(t, character('ada', ['-#calm#0', 'Wave#wave#1'], files));
    const { library, close } = await openLibrary(t, site);
    await say(library, 'ada', 'calm');
    t.equal((await say(library, 'ada', 'wave'))[1], emote, `beside wave${preanim}`);
    await close();
  }
});

t.test('a character is not asked for what it has shown it lacks, but once more in each run', async (t) => {
  const cacheDir = await scratch(t);
  const site = await assetServer(t, { 'characters/bo/(c)0.webp': png() });
  const outros = async (library, folder, emotes) => {
    site.requests.length = 0;
    for (const emote of emotes) {
      const talking = { path: `characters/${folder}/(b)${emote}`, extension: '.webp' };
      await library.load(names.outroRef(folder, emote, talking));
      await library.settled();
    }
    return site.requests.length;
  };
  const first = await openLibrary(t, site, { cacheDir });
  t.equal(await outros(first.library, 'ada', '012345'), 3);
  t.equal(await outros(first.library, 'bo', '012345'), 6, 'one that has any is always asked');
  await first.close();
  t.equal(await outros((await openLibrary(t, site, { cacheDir })).library, 'ada', '6789'), 1);
});

t.test('what is seldom there is asked for only in the usual formats', async (t) => {
  const site = await assetServer(t, {
    ...stills('ada', ['A', 'B', 'C', 'D']),
    'background/hall/witnessempty.png': png(),
    'background/hall/stand.png': png(),
    'background/yard/wit.gif': png(),
  });
  const { library } = await openLibrary(t, site);
  for (const emote of 'ABCD') await say(library, 'Ada', emote);
  const cost = async (work) => ((site.requests.length = 0), await work(), site.requests.length);
  const scene = async (background) => {
    await until(() => findScenery(library, background, 'wit', 'live').final);
    await library.settled();
    return findScenery(library, background, 'wit', 'live').scene.clip.path;
  };
  t.equal(await cost(() => library.load(names.packChatboxRef(THEME, 'Absent'))), 6);
  t.equal(
    await cost(() => scene('hall')),
    4,
    'design.ini, the scene, its desk, and one look for a newer name',
  );
  t.equal(
    await scene('yard'),
    'background/yard/wit',
    'which is looked for in earnest where it is the only one',
  );
});
