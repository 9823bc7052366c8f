import fc from 'fast-check';
import t from 'tap';
import { parseIni } from '#assize/content/ini';
import { graphemes, parseMarkup, plainText, textRuns } from '#assize/content/markup';
import { readPalette, STOCK_PALETTE } from '#assize/content/text-colors';
import { IniChain } from '#assize/content/theme-chain';

const runs = (...args) => textRuns(parseMarkup(...args)).map(({ text, color }) => `${color}:${text}`);
const holds = (t, property) => t.doesNotThrow(() => fc.assert(property, { seed: 2, numRuns: 200 }));

t.test('colours nest', async (t) => {
  t.same(runs('a`b~c~d`e'), ['0:a', '1:b', '2:c', '1:d', '0:e']);
  t.same(runs('(a[b)c]d) ]'), ['4:(a', '8:[b)c]', '4:d)', '0: ]']);
  t.same(runs('|a|ºbº№c№√d'), ['3:a', '5:b', '6:c', '7:d']);
  t.same(runs('a~b~c`d', 2), ['2:abc', '1:d'], "the message's own colour is never closed");
  t.same(runs('a', 99), ['0:a']);
});

t.test('alignment comes before colours, and keeps the braces after it', async (t) => {
  t.same(
    ['~~a', '~>a', '<>a', 'a~~'].map((text) => parseMarkup(text).align),
    ['center', 'right', 'justify', 'left'],
  );
  t.same(
    parseMarkup('~~}}c').steps.map(({ kind }) => kind),
    ['faster', 'faster', 'text'],
  );
});

t.test('text stays text', async (t) => {
  t.equal(plainText('I said <cough>  nothing'), 'I said <cough>  nothing');
  t.equal(plainText('\\\\\\{\\~a\\nb\\q\\'), '\\{~a\nbq\\');
  t.same(runs('ok 👍🏽 ~red~'), ['0:ok 👍🏽 ', '2:red']);
});

t.test('chat_config.ini falls through key by key to the stock table', async (t) => {
  const files = ['c9=1,2,3\nc9_start=<\nc9_end=>\nc9_remove=1', 'c9=9,9,9\nc9_talking=0'].map(parseIni);
  const palette = readPalette(new IniChain(files));
  t.match(palette[9], { rgb: 0x010203, talks: false });
  t.same(palette.slice(0, 9), STOCK_PALETTE.slice(0, 9));
  t.same(runs('a<b>c', 0, palette), ['0:a', '9:b', '0:c']);
});

t.test('graphemes are those of Unicode, however long the text', async (t) => {
  const unit = fc.constantFrom('a', 'é', 'e\u0301', '👍🏽', '🇫🇷', '👨‍👩‍👧', 'я', '№');
  holds(
    t,
    fc.property(
      fc.array(unit, { maxLength: 400, size: 'max' }),
      (units) => graphemes(units.join('')).join('|') === units.join('|'),
    ),
  );
});

t.test('markup only ever removes characters, and escaping protects any of them', async (t) => {
  const unit = fc.constantFrom(...'ab1 {}~`|()[]<>\\', '👍🏽');
  holds(
    t,
    fc.property(fc.array(unit), (units) => {
      let at = 0;
      const kept = graphemes(plainText(units.join(''))).every((it) => (at = units.indexOf(it, at) + 1) > 0);
      return kept && plainText(units.map((it) => `\\${it}`).join('')) === units.join('');
    }),
  );
});

t.test('alignment counts after the space that opens an additive message', async (t) => {
  t.same([parseMarkup(' ~>a').align, plainText(' ~>a')], ['right', ' a']);
  t.same([parseMarkup('  <>a').align, plainText('  <>a')], ['justify', '  a']);
});
