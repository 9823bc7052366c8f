import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import sharp from 'sharp';
import t from 'tap';
import { ZipFile } from 'yazl';
import { checkContent } from '#assize/tools/check/check';
import { PRACTICE_FOLDER, startHost } from '#assize/host/host';
import { assize } from '../support/command-line.js';
import { flatPicture } from '../support/demo.js';
import { scratch } from '../support/files.js';
import { steady } from '../support/sound.js';

t.setTimeout(300_000);

const PICTURE = await flatPicture('red');
const briefly = ({ findings }) =>
  findings.map(({ file, line, severity, rule }) => `${file}:${line ?? ''} ${severity} ${rule}`);

const FAULTY = [
  '[Options]',
  'showname = Ada, Countess',
  '[Emotions]',
  'number = 7',
  '1 = Calm#-#calm#0',
  '2 = Gone#-#gone#0',
  '3 = Slam#slam#calm#1',
  '4 = Loud#-#loud#0',
  '5 = Short#-',
  '6 = Back#-#set\\calm#0',
  '[SoundN]',
  '1 = bell',
  '2 = absent',
];

t.test('each fault is found at its file and line', async (t) => {
  const huge = Buffer.from(PICTURE);
  huge.writeUInt32BE(9000, 16);
  huge.writeUInt32BE(9000, 20);
  const base = await scratch(t, {
    'characters/ada/char.ini': FAULTY.join('\r\n'),
    'characters/ada/char_icon.png': PICTURE.subarray(0, 60),
    'characters/ada/calm.png': PICTURE,
    'characters/ada/set/calm.png': PICTURE,
    'characters/ada/LOUD.png': PICTURE,
    'characters/bo/char.ini': Buffer.from('[Options]\nshowname = Zoé\n[Emotions]\n1 = a#-#a#0', 'latin1'),
    'characters/bo/a.png': PICTURE,
    'characters/cy/char_icon.png': PICTURE,
    'background/hall/design.ini': 'positions = dock, wit',
    'background/hall/witnessempty.png': huge,
    'sounds/general/bell.wav': steady(10, 0.1),
    'sounds/general/noise.opus': 'Not found',
  });
  t.same(briefly(await checkContent(base)), [
    'background/hall/design.ini:1 error missing-image',
    'background/hall/witnessempty.png: error oversized',
    'characters/ada: warning case',
    'characters/ada/char.ini:2 error read-differently',
    'characters/ada/char.ini:4 error emote-count',
    'characters/ada/char.ini:6 error missing-sprite',
    'characters/ada/char.ini:7 error missing-preanim',
    'characters/ada/char.ini:8 warning case',
    'characters/ada/char.ini:9 error emote-row',
    'characters/ada/char.ini:10 error read-differently',
    'characters/ada/char.ini:13 error missing-sound',
    'characters/ada/char_icon.png: error bad-file',
    'characters/bo/char.ini: warning missing-image',
    'characters/bo/char.ini:2 error read-differently',
    'characters/bo/char.ini:3 error emote-count',
    'characters/cy/char_icon.png: error missing-ini',
    'sounds/general/noise.opus: error bad-file',
  ]);
});

t.test('a theme is checked line by line', async (t) => {
  const theme = await scratch(t, {
    'courtroom_design.ini':
      'viewport = 0, 0, 256\nemotes = 0, 0, 0, 0 ; hidden\nflip = 1, 2, 3O, 4\nemote_button_spacing = 0, 0',
    'courtroom_fonts.ini': 'message = 10.5\nmessage_color = 255, 255, 255',
    'courtroom_sounds.ini': 'guilty = slam\nword_call = absent',
    'sounds/slam.wav': steady(10, 0.1),
    'effects/effects.ini': '[version]\nmajor=2\n[1]\nname = spark\n[2]\nname = absent',
    'effects/spark.png': PICTURE,
  });
  t.same(briefly(await checkContent(theme)), [
    'courtroom_design.ini:1 error bad-value',
    'courtroom_design.ini:1 warning bad-value',
    'courtroom_design.ini:3 warning bad-value',
    'courtroom_fonts.ini:1 warning bad-value',
    'courtroom_sounds.ini:2 warning missing-sound',
    'effects/effects.ini:6 warning missing-image',
  ]);
});

const SOUND = {
  'ada/char.ini': [
    '\uFEFF[Options] ',
    'name = Ada, unread',
    '# a note, of sorts',
    '[Emotions]',
    'number=3',
    '1 = Calm#-1#Calm#1#',
    '2 = Calm#calm#calm#0 ; as before',
    '3 = "Well, well#-#/set one/calm#0"',
    '[SoundN]',
    '1 = 1',
    '2 = bell',
  ].join('\r\n'),
  'ada/char_icon.png': PICTURE,
  'ada/(a)calm.png': PICTURE,
  'ada/(b)calm.png': PICTURE,
  'ada/(a)/set one/calm.png': PICTURE,
  'ada/(b)/set one/calm.png': PICTURE,
  'ada/._calm.png': 'left by a Mac',
};

t.test('the habits of real authors raise no alarm', async (t) => {
  const folder = await scratch(t, { ...SOUND, 'base/sounds/general/bell.wav': steady(10, 0.1) });
  t.same(briefly(await checkContent(join(folder, 'ada'), [join(folder, 'base')])), []);
  t.same(briefly(await checkContent(join(folder, 'ada'))), ['char.ini:11 warning missing-sound']);
  t.same(briefly(await checkContent(PRACTICE_FOLDER)), []);
});

t.test('the command takes a zip, prints JSON, and exits 1 only on errors', async (t) => {
  const folder = await scratch(t, { 'bad/char.ini': FAULTY.join('\n'), 'empty/notes.txt': '' });
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(SOUND)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(join(folder, 'pack.zip')));

  const { code, stdout } = await assize(folder, ['check', 'pack.zip', '--json']);
  t.equal(code, 0);
  t.match(JSON.parse(stdout), { errors: 0, warnings: 1, findings: [{ file: 'ada/char.ini', line: 11 }] });
  t.match(await assize(folder, ['check', 'bad']), {
    code: 1,
    stdout: /^char\.ini:6: error: emote 2 has no sprite "gone"/m,
  });
  t.match(await assize(folder, ['check', 'empty']), {
    code: 1,
    stderr: /no character, background, theme or base/,
  });
});

const PLAIN = '[Emotions]\nnumber = 1\n1 = Calm#-#calm#0';

t.test("what only Assize's leniency reads is a warning", async (t) => {
  const base = await scratch(t, {
    'characters/ada/char.ini':
      '[options]\nShowName = Ada\nName = x\n[emotions]\nnumber = 1\n1 = Calm#-#calm#0\n[Calm_framesfx]',
    'characters/ada/char_icon.webp': await sharp(PICTURE).webp().toBuffer(),
    'characters/ada/calm.avif': await sharp(PICTURE).avif().toBuffer(),
    'themes/oak/courtroom_fonts.ini': 'Message = 10',
  });
  t.same(
    (await checkContent(base)).findings.map(
      ({ line = '', severity, message }) => `${line} ${severity} ${message}`,
    ),
    [
      ' warning "characters/ada/char_icon" is in no format that AO2-Client looks for: .png',
      '1 warning AO2-Client on Linux does not find [options]; write [Options]',
      '2 warning AO2-Client on Linux does not find "ShowName"; write "showname"',
      '4 warning AO2-Client on Linux does not find [emotions]; write [Emotions]',
      '6 warning "characters/ada/calm" is in no format that AO2-Client looks for: .webp .apng .gif .png',
      '7 warning AO2-Client on Linux does not find [Calm_framesfx]; write [Calm_FrameSFX]',
      '1 warning AO2-Client on Linux does not find "Message"; write "message"',
    ],
  );
});

t.test('what is counted was checked, and each message names the real cause', async (t) => {
  const base = await scratch(t, {
    'notes.txt': 'Nobody reads this.',
    'assize-host.toml':
      '[[areas]]\nname = "Hall"\nbackground = "Hall"\n[[areas]]\nname = "Yard"\nbackground = "yard"',
    'background/hall/witnessempty.png': PICTURE,
    'characters/ada/char.ini': PLAIN,
    'characters/ada/char_icon.png': PICTURE,
    'characters/ada/calm.png': 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n',
    'sounds/general/bell.wav': steady(10, 0.1),
    'extra/pack/characters/bo/char.ini': `${PLAIN}\n[SoundN]\n1 = bell`,
    'extra/pack/characters/bo/char_icon.png': PICTURE,
    'extra/cy/char.ini': PLAIN,
    'extra/cy/calm.png': PICTURE,
  });
  const report = await checkContent(base);
  t.same(briefly(report), [
    'assize-host.toml:6 warning missing-image',
    'characters/ada/calm.png: error bad-file',
    'extra/cy/char.ini: warning missing-image',
    'extra/pack/characters/bo/char.ini:3 error missing-sprite',
  ]);
  t.match(report.findings[1].message, 'Git LFS pointer');
  t.equal(report.files, 10);

  const logged = [];
  const host = await startHost({ folder: base, port: 0, log: (line) => logged.push(line) });
  await host.close();
  t.match(
    logged.filter((line) => line.includes('background')).join(),
    /^The background "yard" of Yard[^"]*$/,
  );
});

t.test('it tells of its progress through the pictures', async (t) => {
  const files = {
    'ada/char.ini': '',
    'ada/char_icon.png': PICTURE,
    'ada/a.png': PICTURE,
    'ada/b.png': 'broken',
  };
  const told = [];
  await checkContent(join(await scratch(t, files), 'ada'), [], (done, total) =>
    told.push(`${done}/${total}`),
  );
  t.same(told, ['1/3', '2/3', '3/3']);
});
