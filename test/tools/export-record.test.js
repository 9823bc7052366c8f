import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { assize } from '../support/command-line.js';
import { demoText, flatPicture, said } from '../support/demo.js';
import { scratch } from '../support/files.js';

t.setTimeout(300_000);

const exported = (folder, output) => assize(folder, ['export', 'trial.demo', '-o', output, '--base', 'base']);

t.test('a transcript tells the trial, in the names that the stage uses', async (t) => {
  const folder = await scratch(t, {
    'base/characters/Ada/char.ini': '[Options]\nshowname = Countess',
    'trial.demo': `${demoText([
      [0, 'SC#Ada#%'],
      [0, 'HP#1#6#%'],
      [0, 'HP#2#10#%'],
      [0, 'BN#hall#%'],
      [1000, 'FA#Court <1>#%'],
      [2000, 'MC#Trial/tune.opus#0#%'],
      [3000, 'RT#testimony1#%'],
      [4000, 'RT#judgeruling#0#%'],
    ])}\n/play tune.opus %\nHP#2#0#%`,
  });
  t.match(await exported(folder, 'out.txt'), { code: 0, stderr: /skipped: 16/ });
  t.strictSame((await readFile(join(folder, 'out.txt'), 'utf8')).trimEnd().split('\n'), [
    '[0:01] The court records: Area: Court <1>',
    '[0:02] Countess plays: tune',
    '[0:03] The court records: Witness testimony',
    '[0:04] The court records: Verdict: not guilty',
    '[0:04] The court records: Penalty for the prosecution: 10 to 0',
  ]);
  await exported(folder, 'out.html');
  t.match(await readFile(join(folder, 'out.html'), 'utf8'), /Area: Court &lt;1&gt;[^]*Verdict: not guilty/);
});

t.test('a transcript names narration as a script does', async (t) => {
  const narrator = { character: '', emote: '', charId: -1, showname: ' ' };
  const folder = await scratch(t, {
    'base/characters/Ada/char.ini': '',
    'trial.demo': demoText([
      [0, 'SC#Ada#%'],
      [0, 'LE#Key&Brass&key.png#%'],
      [1000, said('Later that night.', narrator)],
      [5000, said('Ada: I did it.', { ...narrator, evidence: 1 })],
    ]),
  });
  await exported(folder, 'out.txt');
  t.strictSame((await readFile(join(folder, 'out.txt'), 'utf8')).trimEnd().split('\n'), [
    '[0:01] Narrator: Later that night.',
    '[0:05] The court records: Evidence: Key',
    '[0:05] Narrator: Ada: I did it.',
  ]);
});

t.test("evidence with an & in its picture's path keeps the picture in a bundle", async (t) => {
  const folder = await scratch(t, {
    'base/evidence/R&D/k.png': flatPicture('red'),
    'base/evidence/mill.png': flatPicture('blue'),
    'trial.demo': demoText([
      [0, 'SC#Ada#%'],
      [0, 'LE#Knife<and>Sharp<and>R<and>D/k.png#Mill<and>Salt<and>pepper<and>mill.png#%'],
      [0, said('Look', { evidence: 1 })],
      [3000, said('And this', { evidence: 2 })],
    ]),
  });
  t.match(await exported(folder, 'out.zip'), { code: 0 });
  const zip = await readFile(join(folder, 'out.zip'), 'latin1');
  for (const name of ['evidence/R&D/k.png', 'evidence/mill.png']) t.ok(zip.includes(name), name);
});
