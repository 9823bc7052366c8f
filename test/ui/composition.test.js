import t from 'tap';
import { rect } from '#assize/common/rect';
import { runFrame } from '#assize/ui/run-frame';
import { TextEdit } from '#assize/ui/text-edit';
import { textField } from '#assize/ui/widgets/text-field';
import { startKit } from '../support/driver.js';
import { pixelAt } from '../support/graphics.js';

const ENTER = { type: 'key', key: 'enter', ctrl: false, alt: false, shift: false };
const compose = (text, start = text.length, end = start) => ({ type: 'compose', text, start, end });

async function field(options = { autoFocus: true }, pixels = false) {
  const edit = new TextEdit('Say ');
  const sent = [];
  const draw = (ui) => {
    if (textField(ui, rect(0, 0, 300, 32), 'Field', edit, options).submitted) sent.push(edit.text);
  };
  const kit = await startKit(draw, { width: 300, height: 32, pixels });
  const inOneFrame = (...queue) =>
    runFrame(
      kit.ui,
      queue,
      -1,
      () => {},
      () => draw(kit.ui),
    );
  return { kit, edit, sent, inOneFrame };
}

t.test('keys that the input method used neither edit nor send', async (t) => {
  const { kit, edit, sent, inOneFrame } = await field();
  kit.send(compose('いぎ'));
  kit.key('backspace', 'left', 'enter');
  t.equal(edit.text, 'Say ');
  inOneFrame({ type: 'text', text: '異議' }, compose(''), ENTER);
  t.same(sent, []);
  kit.key('enter');
  t.same(sent, ['Say 異議']);
});

t.test('the text in progress is underlined from the caret on, where the candidates go', async (t) => {
  const { kit } = await field(undefined, true);
  const start = kit.ui.composition.caret;
  const ink = (x) => pixelAt(kit.graphics.surface.read(), x, start.y + start.h - 0.5)[0] > 150;
  kit.send(compose('iiiiiiii'));
  const end = kit.ui.composition.caret.x;
  t.ok(end > start.x + 16);
  t.same([start.x - 25, start.x + 3, end - 4, end + 8].map(ink), [false, true, true, false]);
  kit.send(compose('iiiiiiii', 0, 4));
  t.equal(kit.ui.composition.caret.x, start.x, 'at the clause being converted');
  kit.send(compose(''));
  t.notOk(ink(start.x + 6));
});

t.test('a field that catches typing catches a composition', async (t) => {
  const { kit } = await field({ catchesTyping: true });
  kit.send(compose('い'));
  t.equal(kit.focused, 'Field');
});
