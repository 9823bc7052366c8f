import fc from 'fast-check';
import t from 'tap';
import * as names from '#assize/content/asset-names';
import { BUILT_IN_THEME } from '#assize/content/theme-chain';

const paths = ({ spellings }) => spellings.map(({ path }) => path);
const remote = ({ spellings }) => spellings.filter(({ local }) => !local).map(({ path }) => path);
const theme = { name: 'T', subtheme: 'S' };

t.test('sprites, nested or borrowed', async (t) => {
  t.same(
    paths(names.spriteRef('Ada', 'calm', 'talking')),
    ['(b)calm', '(b)/calm', 'calm'].map((it) => `characters/Ada/${it}`),
  );
  t.same(paths(names.spriteRef('Ada', '/set one/calm', 'idle')), [
    'characters/Ada/(a)/set one/calm',
    'characters/Ada/set one/calm',
  ]);
  t.same(names.preanimRef('Ada', '..\\Bo\\slam.GIF').spellings, [
    { path: 'characters/Bo/slam.GIF', exact: true },
  ]);
  const served = (talking) => names.outroRef('Ada', 'calm', talking).spellings.filter(({ local }) => !local);
  t.same(served({ path: 'characters/Ada/(b)/calm', extension: '.gif' }), [
    { path: 'characters/Ada/(c)/calm.gif', exact: true, rare: true, family: 'outros' },
  ]);
  t.same(served({ path: 'characters/Ada/calm' }), []);
});

t.test('the theme chain', async (t) => {
  const ref = names.themeImageRef(theme, 'x', { character: 'Ada', misc: 'M' });
  t.same(paths(ref), [
    'characters/Ada/x',
    'themes/T/S/misc/M/x',
    'themes/T/misc/M/x',
    'themes/T/S/x',
    'misc/M/x',
    'themes/T/x',
    'themes/default/x',
    'x',
    'themes/assize/x',
  ]);
  t.same(remote(ref), ['characters/Ada/x', 'misc/M/x']);
  t.equal(paths(names.themeImageRef(BUILT_IN_THEME, 'x'))[0], 'themes/assize/x');
});

t.test('a server is asked first where sounds usually are', async (t) => {
  t.same(remote(names.sfxRef(theme, 'bang')), ['sounds/general/bang']);
  t.equal(remote(names.blipRef('male'))[0], 'sounds/blips/male');
  const voice = paths(names.shoutRefs(BUILT_IN_THEME, 'holdit', '', { character: 'Ada' }).voice);
  t.ok(voice.indexOf('characters/Ada/holdit') < voice.findIndex((path) => path.startsWith('themes/assize/')));
});

t.test("a chosen theme's effect beats a pack's, which beats the built-in one", async (t) => {
  const order = paths(names.effectRef(theme, 'x', 'M')).filter((path) =>
    /^(misc|themes\/\w+\/effects)/.test(path),
  );
  t.same(order, ['themes/T/effects/x', 'themes/default/effects/x', 'misc/M/x', 'themes/assize/effects/x']);
});

t.test('no name leaves the base, and no theme file is asked of a server', async (t) => {
  const name = fc.string({
    unit: fc.constantFrom('..', '/', '\\', '.', ' ', 'a', '\0', 'themes', '\ud800'),
    maxLength: 14,
  });
  const safe = ({ path, local }) =>
    path.split('/').every((it) => !['', '.', '..'].includes(it.trim())) &&
    !/[\\\0]/.test(path) &&
    path.isWellFormed() &&
    (local || !path.startsWith('themes/'));
  const property = fc.property(name, name, (a, b) =>
    [
      names.spriteRef(a, b, 'idle'),
      names.backgroundRef(a, b),
      names.evidenceRef(a),
      names.musicRef(a),
      names.blipRef(a),
      names.charIniRef(a),
      names.effectRef(theme, a, b),
      ...Object.values(names.shoutRefs({ name: 'T', subtheme: b }, 'custom', a, { character: b, misc: a })),
    ].every(({ spellings }) => spellings.every(safe)),
  );
  t.doesNotThrow(() => fc.assert(property, { seed: 3, numRuns: 300 }));
});
