import fc from 'fast-check';
import t from 'tap';
import { findColor } from '#assize/content/theme/css-color';
import { parseStyleSheet, styleOf } from '#assize/content/theme/style-sheet';

const BUTTON = { classes: ['AOButton', 'QPushButton'], name: 'ui_spectator' };
const style = (css, subject) => styleOf(parseStyleSheet(css), { ...BUTTON, ...subject });

t.test('colours are read as Qt reads them', async (t) => {
  const cases = {
    DarkGrey: 0xa9a9a9ff,
    red: 0xff0000ff,
    '#1aF': 0x11aaffff,
    '#80102030': 0x10203080,
    'rgba(0, 0, 7, 135)': 0x00000787,
    'rgba(255, 0, 0, 0.2)': 0xff000033,
    'rgb(100%, 0%, 0%)': 0xff0000ff,
    transparent: 0,
    '2px solid navy': 0x000080ff,
    'qlineargradient(spread:pad, x1:0 y1:0, stop:0 teal, stop:1 red)': 0x008080ff,
    '#transparent': undefined,
    'url(red.png)': undefined,
  };
  for (const [value, color] of Object.entries(cases)) t.equal(findColor(value), color, value);
});

t.test('a name beats a class, and of two classes the later wins', async (t) => {
  t.equal(style('#ui_spectator { color: red } AOButton { color: blue }').color, 0xff0000ff);
  t.equal(style('AOButton { color: red } QLabel, QPushButton { color: blue }').color, 0x0000ffff);
  t.equal(style('AOButton { color: red } AOButton { color: nonsense }').color, 0xff0000ff);
  t.same(style('QLabel { color: red } #ui_other { color: red } QDialog AOButton { color: red }'), {});
});

t.test('states and sub-controls', async (t) => {
  const css =
    'QPushButton::hover#ui_spectator { color: red } AOButton:!hover { color: blue } AOButton::handle { color: lime }';
  t.equal(style(css).color, 0x0000ffff);
  t.equal(style(css, { states: ['hover'] }).color, 0xff0000ff);
  t.equal(style(css, { part: 'handle' }).color, 0x00ff00ff);
});

t.test('borders and fonts', async (t) => {
  t.same(
    style(
      '\ufeff/* } */ AOButton {\r\n BORDER: 5px solid red; border-color: black; border-radius: 3px; font: bold 9pt "Oak Sans" }',
    ),
    {
      borderWidth: 5,
      borderColor: 0x000000ff,
      radius: 3,
      fontSize: 12,
      fontFamily: 'Oak Sans',
      bold: true,
    },
  );
  t.equal(style('AOButton { border: white }').borderWidth, 0);
});

t.test('any text gives only usable values, and spoils no rule before it', async (t) => {
  const token = fc.constantFrom(
    ...'{ } ; : :: # , /* */ ( ) rgba 1 -3 1e9 px pt color border font AOButton red solid constructor'.split(
      ' ',
    ),
    ' ',
  );
  const property = fc.property(fc.array(token, { maxLength: 40 }), (tokens) => {
    const read = style(`AOButton { selection-background-color: red } ${tokens.join('')}`);
    const numbers = Object.values(read).filter((value) => typeof value === 'number');
    return read.selection === 0xff0000ff && numbers.every((value) => value >= 0 && value <= 0xffffffff);
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 6, numRuns: 500 }));
});
