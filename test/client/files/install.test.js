import t from 'tap';
import { checkedName } from '#assize/client/files/install';

t.test('names that Windows reserves are refused there, and only there', async (t) => {
  for (const name of ['a:b.png', 'what?', 'NUL', 'com1.ini', 'Ada.', 'Ada ']) {
    t.throws(() => checkedName(name, 'win32'), /not a usable name/);
    t.equal(checkedName(name, 'linux'), name);
  }
  t.equal(checkedName('console.png', 'win32'), 'console.png');
});
