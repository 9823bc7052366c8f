import { link, readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import t from 'tap';
import yauzl from 'yauzl';
import { assize } from '../support/command-line.js';
import { demoText, flatPicture, said } from '../support/demo.js';
import { scratch } from '../support/files.js';

t.setTimeout(600_000);

const TRIAL = demoText([
  [0, 'SC#Ada#%'],
  [0, 'PU#1#0#secret name#%'],
  [0, 'LE#Will&<owner=none>secret heir&secret.png#Key&Brass&key.png#%'],
  [100, 'CT#Server#PM from Bo: secret plan#1#%'],
  [150, 'CT#Server#Area [1] Hall password is: sesame#1#%'],
  [200, said('}}}[W2] {{{secret whisper', { evidence: 1 })],
  [5000, said('Look', { evidence: 2 })],
]);

const courthouse = (t) =>
  scratch(t, {
    'trial.demo': TRIAL,
    'base/evidence/key.png': flatPicture('blue'),
    'base/evidence/secret.png': flatPicture('red'),
  });

async function contentsOf(path) {
  if (!path.endsWith('.zip')) return readFile(path, 'utf8');
  const zip = await yauzl.openPromise(path);
  let all = '';
  for await (const entry of zip.eachEntry())
    all += `${entry.fileName}\n${await text(await zip.openReadStreamPromise(entry))}\n`;
  return all;
}

for (const [output, open, closed] of [
  ['out.txt', /presents: Key/, /secret plan[^]*secret whisper/],
  ['out.html', /Look/, /secret plan[^]*secret whisper/],
  ['out.zip', /evidence\/key\.png/, /secret name[^]*secret heir[^]*evidence\/secret\.png/],
]) {
  t.test(`${output} holds secrets only with --with-private`, async (t) => {
    const folder = await courthouse(t);
    const exported = async (...flags) => {
      await assize(folder, ['export', 'trial.demo', '-o', output, '--base', 'base', ...flags]);
      return contentsOf(join(folder, output));
    };
    const usual = await exported();
    t.match(usual, open);
    t.notMatch(usual, /secret|Will/);
    const whole = await exported('--with-private');
    t.match(whole, closed);
    t.match(whole, /Hall password is: \*\*\*/, 'but never a password');
    t.notMatch(whole, /sesame/);
  });
}

t.test('an export replaces none of its inputs, by any name', async (t) => {
  const folder = await courthouse(t);
  await assize(folder, ['export', 'trial.demo', '-o', 'in.zip', '--base', 'base']);
  await symlink(folder, join(folder, 'linked'));
  await link(join(folder, 'in.zip'), join(folder, 'twin.zip'));
  const inputs = () =>
    Promise.all(['in.zip', 'base/evidence/key.png'].map((it) => readFile(join(folder, it))));
  const before = await inputs();
  for (const args of [
    ['in.zip', '-o', 'linked/in.zip'],
    ['in.zip', '-o', 'twin.zip'],
    ['trial.demo', '--base', 'in.zip', '-o', 'linked/in.zip'],
    ['trial.demo', '--base', 'base', '--size', '64x48', '-o', 'linked/base/evidence/key.png'],
  ]) {
    t.match(await assize(folder, ['export', ...args]), { code: 1, stderr: /would replace/ });
  }
  t.same(await inputs(), before);
});
