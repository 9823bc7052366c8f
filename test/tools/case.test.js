import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import t from 'tap';
import yauzl from 'yauzl';
import { SOUP_CASE } from '../support/case.js';
import { assize } from '../support/command-line.js';
import { demoText, said } from '../support/demo.js';
import { scratch } from '../support/files.js';

t.test("a case's bundle holds its winning path, and nothing private", async (t) => {
  const folder = await scratch(t, { 'soup/case.toml': SOUP_CASE });
  t.match(await assize(folder, ['export', 'soup', '-o', 'out.zip']), { code: 0, stderr: /^$/ });
  const zip = await yauzl.openPromise(join(folder, 'out.zip'));
  let all = '';
  for await (const entry of zip.eachEntry()) {
    const content = await text(await zip.openReadStreamPromise(entry));
    all += `${entry.fileName}\n${/\.(demo|ini|toml)$/.test(entry.fileName) ? content : ''}\n`;
  }
  t.match(all, /I never stirred[^]*Ladle&Crusted white[^]*You did!/);
  t.match(all, 'evidence/badge.png');
  t.notMatch(all, /hush|footprint|Corvin/);
  t.notMatch(all.slice(0, all.lastIndexOf('I never stirred')), /Ladle/);
});

t.test('a script becomes a video with chapters and subtitles', async (t) => {
  const script = 'Pie\n\n# One = 1; a\\\nVESPER: <b> --> &\n# Two\ntawny: No.';
  const folder = await scratch(t, { 'pie.txt': script });
  t.match(await assize(folder, ['export', 'pie.txt', '-o', 'pie.webm', '--size', '64x48']), {
    code: 0,
    stderr: /^$/,
  });
  const probe = execFileSync('ffprobe', ['-v', 'error', '-show_chapters', '-of', 'json', 'pie.webm'], {
    cwd: folder,
  });
  const { chapters } = JSON.parse(probe);
  t.same(
    chapters.map(({ tags }) => tags.title.trim()),
    ['One = 1; a\\', 'Two'],
  );
  const turn = `00:00:0${Number(chapters[1].start_time).toFixed(3)}`;
  t.match(
    await readFile(join(folder, 'pie.vtt'), 'utf8'),
    `WEBVTT\n\n00:00:00.000 --> ${turn}\nVesper: &lt;b&gt; --&gt; &amp;\n\n${turn} --> `,
  );
});

t.test("a demo's silences are skipped, and its lines cut with their time", async (t) => {
  const lines = [
    [0, 'SC#Ada#%'],
    [1000, said('A')],
    [60_500, said('B')],
    [120_000, said('C')],
    [600_000, said('D')],
  ];
  const folder = await scratch(t, { 'in.demo': demoText(lines) });
  const exported = async (...flags) => {
    const { code, stderr } = await assize(folder, ['export', 'in.demo', '-o', 'out.txt', ...flags]);
    return code === 0 ? (await readFile(join(folder, 'out.txt'), 'utf8')).replaceAll(' Ada:', '') : stderr;
  };
  t.equal(await exported('--skip-silences', '--from', '0:30'), '[0:03] B\n[0:05] C\n[0:08] D\n');
  t.equal(await exported('--cut', '1:00'), '[0:01] A\n[0:03] C\n[8:03] D\n');
  t.match(await exported('--cut', '3:00-4:00'), /no line to cut at 3:00/);
});

t.test('check names each problem by its line', async (t) => {
  const broken = SOUP_CASE.replace('"Overture.opus"', '"Gone.opus"')
    .replace('answer = "Salt"', 'anser = "Salt"')
    .replace('"shocked"', '"smug", shows = "Spoon"')
    .replace('"Search me."', `"${'é'.repeat(300)}"`)
    .replace('"receipt.png"', '"menu.png"');
  const folder = await scratch(t, {
    'good/case.toml': SOUP_CASE,
    'bad.toml': broken,
    'worse.toml': '\npace = "x"',
  });
  t.match(await assize(folder, ['check', 'good']), { code: 0, stdout: /^0 errors and 0 warnings/ });
  const { code, stdout } = await assize(folder, ['check', 'bad.toml', '--json', '--server', 'AKASHI']);
  t.equal(code, 1);
  t.same(
    JSON.parse(stdout).findings.map(
      ({ line, rule }) => `${rule} ${broken.split('\n')[line - 1].slice(0, 10)}`,
    ),
    [
      'missing-art image = "m',
      'no-answer [[scenes]]',
      'missing-art lines = [{',
      'unknown-key anser = "S',
      'too-long says = "éé',
      'unknown-emote lines = [{',
      'unknown-evidence lines = [{',
    ],
  );
  t.match(
    (await assize(folder, ['check', 'worse.toml'])).stdout,
    /^worse.toml:2: error: pace: must be a whole/,
  );
});
