import fc from 'fast-check';
import t from 'tap';
import { MOST_PARTS, splitLine } from '#assize/court/compose/parts';

const within = (limit) => (text) => text.length <= limit;
const textsOf = (line, limit) => splitLine(line, within(limit), true).map(({ text }) => text);

t.test('parts fit, lose nothing, and cut no escape or emoji', async (t) => {
  const line = fc.string({
    unit: fc.constantFrom('a', 'word', ' ', '`', '\\n', '\\p500', '👨‍👩‍👧', 'é'),
    maxLength: 20,
    size: 'max',
  });
  const whole = fc.property(line, (text) => {
    const parts = splitLine(text, within(48), true);
    const cutsWell = ({ source }) => !/\\$|\u200d$|^\u200d|^\d/.test(source);
    return (
      parts.map(({ source }) => source).join('') === text &&
      parts.every((part) => part.text.length <= 48 && cutsWell(part))
    );
  });
  t.doesNotThrow(() => fc.assert(whole, { seed: 1 }));
});

t.test('a cut falls between words, and a colour goes on after it', async (t) => {
  t.same(textsOf('one `two three` four', 10), ['one `two', ' `three`', ' four']);
  t.same(textsOf('証拠証拠証拠', 4), ['証拠証拠', '証拠']);
  t.equal(splitLine('a'.repeat(10 * MOST_PARTS + 1), within(10), true), undefined);
});
