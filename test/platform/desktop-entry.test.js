import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { addToDesktop, removeFromDesktop } from '#assize/platform/desktop-entry';

t.test(
  'an awkward path stays one argument, and removal leaves nothing',
  { skip: process.platform !== 'linux' },
  async (t) => {
    const data = t.testdir();
    Object.assign(process.env, { XDG_DATA_HOME: data, PATH: data });
    const files = () => readdirSync(data, { recursive: true }).filter((name) => /assize\./.test(name));

    await addToDesktop(['/my games/100% "$5"/assize']);
    const lines = readFileSync(join(data, 'applications/assize.desktop'), 'utf8').split('\n');
    t.ok(lines.includes(String.raw`Exec="/my games/100%% \\"\\$5\\"/assize" %f`));
    t.equal(files().length, 3);

    await removeFromDesktop();
    t.same(files(), []);
  },
);
