import fc from 'fast-check';
import t from 'tap';
import { parseMarkup, plainText, textRuns } from '#assize/content/markup';
import { alignSelection, wrapSelection } from '#assize/court/compose/insert-markup';

const RED = 2;

/** `[` and `]` mark the selection. */
function selection(marked) {
  return { text: marked.replace(/[[\]]/g, ''), start: marked.indexOf('['), end: marked.indexOf(']') - 1 };
}

t.test('markers go around the selection, and come off again', async (t) => {
  const wrapped = wrapSelection(selection('a [big] lie'), '~', '~');
  t.same(wrapped, selection('a ~[big]~ lie'));
  t.same(wrapSelection(wrapped, '~', '~'), selection('a [big] lie'));
  t.same(wrapSelection(selection('a []lie'), '\\p', ''), selection('a \\p[]lie'));
});

t.test('a marker never lands inside an alignment or an escape, nor makes an alignment', async (t) => {
  t.equal(wrapSelection(selection('[~~Title]'), '`', '`').text, '~~`Title`');
  t.equal(wrapSelection(selection('[one\\]ntwo'), '`', '`').text, '`one`\\ntwo');
  const markup = parseMarkup(wrapSelection(selection('[>be me]'), '~', '~').text);
  t.equal(markup.align, 'left');
  t.same(textRuns(markup), [{ text: '>be me', color: RED }]);
});

t.test('an alignment replaces another, and a second use removes it', async (t) => {
  t.same(alignSelection(selection('~>a [b]'), '~~'), selection('~~a [b]'));
  t.same(alignSelection(selection('~~a [b]'), '~~'), selection('a [b]'));
  t.same(alignSelection(selection(' ~>a [b]'), '~~'), selection('~~a [b]'));
});

t.test('colouring any selection leaves the words as they were', async (t) => {
  const pieces = fc.array(fc.constantFrom('a', ' ', '>', '\\n', '\\\\', '\\~', '{'), { minLength: 1 });
  const property = fc.property(pieces, fc.nat(), fc.nat(), (parts, a, b) => {
    const text = parts.join('');
    const [start, end] = [a % (text.length + 1), b % (text.length + 1)].sort((x, y) => x - y);
    return plainText(wrapSelection({ text, start, end }, '~', '~').text) === plainText(text);
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 4, numRuns: 2000 }));
});
