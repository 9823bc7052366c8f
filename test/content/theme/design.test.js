import fc from 'fast-check';
import t from 'tap';
import { parseIni } from '#assize/content/ini';
import { IniChain } from '#assize/content/theme-chain';
import { buttonGrid, Design } from '#assize/content/theme/design';
import { readFont } from '#assize/content/theme/fonts';
import { chooseSubtheme, widgetImageRef } from '#assize/content/theme/theme-files';

const chain = (...texts) => new IniChain(texts.map(parseIni));
const design = (...texts) => new Design(chain(...texts));
const holds = (t, property) => t.doesNotThrow(() => fc.assert(property, { seed: 6, numRuns: 200 }));

t.test('boxes fall through the chain key by key, and an empty one hides its widget', async (t) => {
  const merged = design(
    'viewport = 1, 2, 3, 4\nemotes = 0, 0, 0, 0',
    'viewport=9,9,9,9\nemotes=1,1,50,50\nflip=5,6,7,8',
  );
  t.same(merged.box('viewport'), { x: 1, y: 2, w: 3, h: 4 });
  t.same(merged.box('flip'), { x: 5, y: 6, w: 7, h: 8 });
  t.equal(merged.box('emotes'), undefined);
  t.equal(merged.box('guard'), undefined);
  t.same(merged.lacking, ['courtroom', 'ao2_ic_chat_message']);
});

t.test('a byte order mark, a comment and a zero lose nothing', async (t) => {
  const read = design(
    '\ufeffviewport = 0, 0, 256, 192 ; note\r\nemote_button_spacing = 0, 0\r\n',
    'emote_button_spacing=9,9',
  );
  t.same(read.box('viewport'), { x: 0, y: 0, w: 256, h: 192 });
  t.same(read.size('emote_button_spacing'), { w: 0, h: 0 });
});

t.test('`immediate` answers to its older name', async (t) => {
  t.match(design('pre_no_interrupt = 1,1,5,5').box('immediate'), { w: 5 });
  t.match(design('pre_no_interrupt = 1,1,5,5', 'immediate = 1,1,6,6').box('immediate'), { w: 6 });
});

t.test('a box reads the same however it is spaced, cased and ended', async (t) => {
  const [place, side] = [fc.integer({ min: -9999, max: 9999 }), fc.integer({ min: 1, max: 9999 })];
  const style = fc.tuple(
    fc.constantFrom('', ' ', '\t '),
    fc.constantFrom('viewport', 'ViewPort'),
    fc.constantFrom('', '\r\n', ' ; x', ' # x'),
  );
  holds(
    t,
    fc.property(fc.tuple(place, place, side, side), style, (numbers, [gap, key, end]) => {
      const box = design(`${gap}${key}${gap}=${gap}${numbers.join(`${gap},${gap}`)}${end}`).box('viewport');
      return Object.values(box).join() === numbers.join();
    }),
  );
});

t.test('a page holds the buttons that fit, and never none', async (t) => {
  t.match(buttonGrid({ w: 490, h: 98 }, { w: 40, h: 40 }, { w: 9, h: 9 }), { columns: 10, rows: 2 });
  const size = fc.record({ w: fc.integer({ min: -50, max: 1e6 }), h: fc.integer({ min: -50, max: 500 }) });
  holds(
    t,
    fc.property(size, size, size, (area, wanted, spacing) => {
      const { columns, rows, button, pitch } = buttonGrid(area, wanted, spacing);
      const fits = columns === 1 || (columns - 1) * pitch.w + button.w <= area.w;
      return fits && columns >= 1 && rows >= 1 && columns * rows <= 4096;
    }),
  );
});

t.test('fonts', async (t) => {
  const fonts = chain(
    'showname = 9\nshowname_outlined = 1\nshowname_outline_width = 2',
    'showname_color = 1, 2, 3\nshowname_bold=1',
  );
  t.same(readFont(fonts, 'showname'), {
    size: 12,
    family: 'Arial',
    bold: true,
    color: 0x010203,
    outline: { width: 2, color: 0 },
  });
  t.match(readFont(chain('message = huge'), 'message'), { size: undefined, outline: undefined });
});

t.test('the subtheme is the player’s or the server’s, and is always one folder', async (t) => {
  t.equal(chooseSubtheme('Server', 'night'), 'night');
  t.equal(chooseSubtheme('day', 'night'), 'day');
  t.equal(chooseSubtheme('default', 'night'), '');
  for (const name of ['..', '../other', 'a\\b']) t.equal(chooseSubtheme('server', name), '');
});

t.test('a button’s picture is looked for in mounts only, as a PNG first', async (t) => {
  const { spellings } = widgetImageRef({ name: 'Oak', subtheme: '' }, 'custom');
  t.same(
    spellings.slice(0, 3).map(({ path }) => path),
    ['themes/Oak/custom.png', 'themes/Oak/custom', 'themes/default/custom.png'],
  );
  t.ok(spellings.every(({ local, path }) => local && !path.includes('assize')));
});
