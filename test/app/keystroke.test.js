import { EventEmitter } from 'node:events';
import t from 'tap';
import { keystrokeOf } from '#assize/app/keystroke';
import { listenForInput } from '#assize/app/window-input';
import { chordOf } from '#assize/ui/input';

t.test('a Mac keeps Option for accents, and its own keys for tabs and line ends', async (t) => {
  const chord = (key, held) => chordOf(keystrokeOf(key, held, false, 'darwin'));
  t.equal(chord('k', { super: 1 }), 'ctrl+k');
  t.equal(chord('e', { alt: 1 }), 'e');
  t.equal(chord('e', { ctrl: 1 }), 'alt+e');
  t.equal(chord('tab', { ctrl: 1 }), 'ctrl+tab');
  t.equal(chord('left', { alt: 1 }), 'alt+left');
  t.equal(chord('left', { super: 1, shift: 1 }), 'shift+home');
});

t.test('AltGr types, and the left Alt does not', { skip: process.platform === 'darwin' }, async (t) => {
  const window = new EventEmitter();
  const seen = [];
  listenForInput(
    window,
    () => 1,
    (event) => seen.push(event.text ?? chordOf(event)),
  );
  const [rightAlt, leftAlt] = [230, 226];
  for (const [scancode, text] of [
    [rightAlt, 'ę'],
    [leftAlt, 'e'],
  ]) {
    window.emit('keyDown', { key: 'alt', scancode, alt: 1 });
    window.emit('keyDown', { key: 'e', scancode: 8, alt: 1 });
    window.emit('textInput', { text });
    window.emit('keyUp', { key: 'alt', scancode });
  }
  t.same(seen, ['e', 'ę', 'alt+e']);
});
