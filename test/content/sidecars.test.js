import t from 'tap';
import { findScenery, readDesign } from '#assize/content/background';
import { mergeEffects, offeredEffects, readEffects } from '#assize/content/effects';
import { parseExtensions } from '#assize/content/extensions';
import { parseIni } from '#assize/content/ini';
import { parseNameList, parseSoundList } from '#assize/content/line-lists';
import { parseLoopPoints } from '#assize/content/loop-points';
import { clip, factsOf } from '../support/stage.js';

t.test('a side falls back through wide, named, legacy and witness scenery', async (t) => {
  const view = (side, images, design = '') => {
    const files = Object.fromEntries(images.map((name) => [`background/b/${name}`, clip()]));
    const found = findScenery(factsOf({ ...files, 'background/b/design.ini': design }), 'b', side, 'live');
    return found.view ? [found.view.scene, found.view.desk, found.view.origin].join(' ').trim() : found;
  };
  const all = ['court', 'def', 'defenseempty', 'witnessempty', 'wit'];
  t.equal(view('def', all, '[court:def]\norigin=0'), 'court court_overlay 0');
  t.same(
    [0, 2, 3, 4, 5].map((from) => view('def', all.slice(from))),
    ['def def_overlay', 'defenseempty defensedesk', 'witnessempty stand', 'wit wit_overlay', 'missing'],
  );
  t.equal(view('yard:gate', ['yard'], '[yard:gate]\norigin=40\n[Overlays]\nyard=fence'), 'yard fence 40');
});

t.test('design.ini', async (t) => {
  const design = readDesign(parseIni('scaling=Smooth # soft\npositions=a, b,\njudges=a\nmisc=old'));
  t.has(design, { scaling: 'smooth', stretch: false, positions: ['a', 'b'], judges: ['a'], misc: 'old' });
  t.same(readDesign(parseIni('')).judges, ['jud']);
});

t.test('effects.ini, in both versions', async (t) => {
  const modern = parseIni(
    '[version]\nmajor=2\n[10]\nname=b\n[2]\nname=rain\nsound=drip\nlayer=behind\nsticky=true',
  );
  const legacy = parseIni('realization=ding\nrain=pour\nrain_stretch=true');
  t.has(readEffects(modern), [
    { name: 'rain', sound: 'drip', layer: 'behind', sticky: true, cull: false },
    { layer: 'chat' },
  ]);
  t.has(readEffects(legacy), [
    { layer: 'chat', stretch: true },
    { name: 'rain', layer: 'character', cull: true, stretch: true },
  ]);
  t.same(
    [...mergeEffects([modern, legacy]).values()].map(({ sound }) => sound),
    ['pour', '', 'ding'],
  );
});

t.test('loop points', async (t) => {
  const read = (text) => parseLoopPoints(text, 44100);
  t.same(read('\ufeffseconds=true\r\nloop_start = 1.5\r\nloop_end=4'), { start: 1.5, end: 4 });
  t.same(read('loop_start=44100\nloop_length=88200'), { start: 1, end: 3 });
  t.same(read('loop_start=44100\nloop_end=5'), { start: 1, end: undefined });
  t.equal(read('<html>Not found</html>'), undefined);
});

t.test('lists', async (t) => {
  t.same(parseNameList('\ufeffAda\r\n\r\n Bo \nAda'), ['Ada', 'Bo']);
  t.same(parseSoundList('bang\nding = A = B'), [
    { file: 'bang', label: 'bang' },
    { file: 'ding', label: 'A = B' },
  ]);
  t.same(
    parseExtensions('\ufeff{"emote_extensions":["WEBP",".webp.static","/../x",3],"charicon_extensions":7}'),
    {
      sprite: ['.webp', '.webp.static'],
    },
  );
  t.same([parseExtensions('<html>'), parseExtensions('null')], [{}, {}]);
});

t.test("a picker lists the theme's effects in its order, then the built-in ones", async (t) => {
  const list = (sound, ...names) =>
    parseIni(
      `[version]\nmajor=2\n${names.map((name, at) => `[${at}]\nname=${name}\nsound=${sound}`).join('\n')}`,
    );
  const offered = offeredEffects([list('ours', 'impact', 'rain'), list('theirs', 'shout', 'rain')]);
  t.same(
    offered.map(({ name, sound }) => `${name} ${sound}`),
    ['shout theirs', 'rain theirs', 'impact ours'],
  );
});
