import t from 'tap';
import { rect } from '#assize/common/rect';
import { TextEdit } from '#assize/ui/text-edit';
import { textField } from '#assize/ui/widgets/text-field';
import { startKit } from '../support/driver.js';

async function field(text, options) {
  const edit = new TextEdit(text);
  const sent = [];
  const kit = await startKit((ui) => {
    const area = rect(0, 0, 300, options?.multiline ? 100 : 32);
    if (textField(ui, area, 'Field', edit, { autoFocus: true, ...options }).submitted) sent.push(edit.text);
  });
  return { kit, edit, sent };
}

t.test('moves and deletes by grapheme and by word', async (t) => {
  const { kit, edit, sent } = await field('');
  kit.type('naïve café 👍🏽');
  kit.key('backspace');
  t.equal(edit.text, 'naïve café ');
  kit.key('ctrl+left', 'ctrl+shift+right');
  t.equal(edit.selected, 'café');
  kit.key('left', 'ctrl+backspace', 'end', 'backspace', 'home', 'delete', 'enter');
  t.same(sent, ['afé']);
});

t.test('undoes a word at a time, and redoes', async (t) => {
  const { kit, edit } = await field('');
  for (const letter of 'one two') kit.type(letter);
  kit.key('ctrl+z');
  t.equal(edit.text, 'one ');
  kit.key('ctrl+z', 'ctrl+y', 'ctrl+shift+z');
  t.equal(edit.text, 'one two');
});

t.test('selects with the mouse', async (t) => {
  const { kit, edit } = await field('hello brave world');
  kit.click({ x: 60, y: 16 }, { count: 2 });
  t.equal(edit.selected, 'brave');
  kit.drag({ x: 10, y: 16 }, { x: 43, y: 60 });
  t.equal(edit.selected, 'hello');
  kit.click({ x: 280, y: 16 }, { shift: true });
  t.equal(edit.selected, edit.text);
});

t.test('cuts and pastes, by key and by menu, onto one line and within the limit', async (t) => {
  const { kit, edit } = await field('abc', { maxLength: 8 });
  kit.key('ctrl+a', 'ctrl+x');
  t.same([edit.text, kit.clipboard.text], ['', 'abc']);
  kit.clipboard.text = 'a\r\nb 12👍';
  kit.click('Field', { button: 'right' });
  kit.click('Paste');
  t.equal(edit.text, 'a b 12');
  t.equal(kit.focused, 'Field');
});

t.test('a secret is neither shown nor copied', async (t) => {
  const { kit } = await field('hunter2', { secret: true });
  kit.key('ctrl+a', 'ctrl+c');
  t.same([kit.clipboard.text, kit.find('Field').value], ['', '•••••••']);
});

t.test('in several lines, Enter breaks the line and Ctrl+Enter submits', async (t) => {
  const { kit, sent } = await field('ab', { multiline: true });
  kit.key('enter');
  kit.type('cd');
  kit.key('up', 'home');
  kit.type('>');
  kit.key('ctrl+enter');
  t.same(sent, ['>ab\ncd']);
});
