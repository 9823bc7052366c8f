import fc from 'fast-check';
import t from 'tap';
import { caretAt, offsetAt, rangeBoxes } from '#assize/gfx/text/caret';
import { lineLayout } from '#assize/gfx/text/draw';
import { layoutText } from '#assize/gfx/text/layout';
import { graphemes } from '#assize/gfx/text/word';

const font = { size: 14 };
const linesOf = (layout) => layout.lines.map(({ start, end }) => layout.text.slice(start, end));
const onScreen = (layout) =>
  layout.lines[0].pieces.map(({ word }) => word.text).filter((text) => text.trim());

t.test('wraps between words, and keeps blank lines', async (t) => {
  const width = layoutText('one two', font).width + 2;
  t.same(linesOf(layoutText('one two three\n\nfour', font, { width })), ['one two ', 'three', '', 'four']);
});

t.test('a word that changes colour stays on one line', async (t) => {
  const spans = [{ text: 'aaa ob' }, { text: 'jection', color: 0xff0000ff }];
  const width = layoutText('objection', font).width + 3;
  t.same(linesOf(layoutText(spans, font, { width })), ['aaa ', 'objection']);
});

t.test('Chinese and Japanese wrap anywhere but before closing punctuation', async (t) => {
  t.same(linesOf(layoutText('異議あり。', font, { width: 57 })), ['異議あ', 'り。']);
});

t.test('right-to-left words run backwards, with numbers and Latin in order', async (t) => {
  t.same(onScreen(layoutText('say שלום עולם now', font)), ['say', 'עולם', 'שלום', 'now']);
  t.same(onScreen(layoutText('שלום 12 ok', font)).at(-1), 'שלום');
  const layout = layoutText('שלום', font);
  t.ok(caretAt(layout, 0).x > caretAt(layout, 4).x);
});

t.test('alignment', async (t) => {
  const { width } = layoutText('hi', font);
  t.equal(layoutText('hi', font, { width: 100, align: 'right' }).lines[0].left, 100 - width);
  t.equal(layoutText('hi', font, { width: 100, align: 'center' }).lines[0].left, (100 - width) / 2);
  const justified = layoutText('a b c ddddddddddd', font, { width: 100, align: 'justify' });
  t.equal(Math.round(caretAt(justified, 5).x), 100);
});

t.test('a line that is too long ends in an ellipsis', async (t) => {
  const layout = lineLayout('The quick brown fox', font, 70);
  t.match(layout.text, /^The qu.*…$/);
  t.ok(layout.width <= 70);
});

t.test('a selection covers its letters', async (t) => {
  const layout = layoutText('hello world', font);
  const [box] = rangeBoxes(layout, 1, 3);
  t.same([box.x, box.x + box.w], [caretAt(layout, 1).x, caretAt(layout, 3).x]);
});

t.test('any text wraps within its width, whole, and never inside a grapheme', async (t) => {
  const parts = ['a', 'W', 'long', ' ', '\n', 'e\u0301', '👍🏽', '👨‍👩‍👧', '🇫🇷', '語', '한', 'שלום', '#'];
  const text = fc.array(fc.constantFrom(...parts), { maxLength: 30 }).map((chosen) => chosen.join(''));
  const wraps = fc.property(text, fc.integer({ min: 30, max: 200 }), fc.nat(200), (text, width, x) => {
    const layout = layoutText(text, font, { width });
    let offset = 0;
    const bounds = new Set([0, ...graphemes(text).map((grapheme) => (offset += grapheme.length))]);
    return (
      linesOf(layout).join('') === text.replaceAll('\n', '') &&
      layout.lines.every((line) => line.width <= width && bounds.has(line.start)) &&
      bounds.has(offsetAt(layout, { x, y: 25 }))
    );
  });
  t.doesNotThrow(() => fc.assert(wraps, { seed: 1, numRuns: 300 }));
});
