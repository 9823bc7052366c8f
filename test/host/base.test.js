import { cpSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import t from 'tap';
import { initSettings } from '#assize/host/config/init';
import { loadSettings } from '#assize/host/config/settings';
import { PRACTICE_FOLDER, startHost } from '#assize/host/host';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';

const BASE = {
  'Characters/Zoë/Char.INI': '\uFEFF[Options]\r\nside = pro\r\n',
  'Characters/Zoë/(a)Calm #1.GIF': '0123456789',
  'Characters/Zoë/char_icon.png': '',
  'Characters/Notes/todo.txt': '',
  'background/Hall/stand.webp': '',
  'sounds/music/A.MP3': '',
  'sounds/music/Act 1.5/b.opus': '',
  'assize-host.toml': 'moderator_password = "secret"',
  '.assize-state/sanctions.json': 'secret',
  'logs/chat.txt': 'secret',
  'misc/key.pem': 'secret',
  'misc/.hidden.txt': 'secret',
};

/** Sends the path as written, which fetch would tidy first. */
async function ask({ address }, path, headers) {
  const response = await new Promise((resolve) =>
    get({ host: '127.0.0.1', port: new URL(address).port, path, headers }, resolve),
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

t.test('finds what a base holds', async (t) => {
  const host = await quietHost(t, { folder: await scratch(t, BASE) });
  const client = await TestClient.join(host.address, 'Zoë');
  t.same(client.characters, ['Zoë']);
  t.match(await client.command('/pos'), /pro/);
  t.equal(await client.command('/bgs'), 'Hall');
  const { raw } = client.received.find(({ type }) => type === 'SM');
  t.equal(
    raw,
    'SM#Courtroom#Lobby#Great Hall#==Music==#~stop.mp3#A.MP3#==Act 1 5==#Act 1.5/b.opus#~stop.mp3#%',
  );
  t.has(JSON.parse((await ask(host, '/base/extensions.json')).body), {
    emote_extensions: ['.gif'],
    background_extensions: ['.webp'],
  });
});

t.test('serves assets in any case, with validators and ranges', async (t) => {
  const host = await quietHost(t, { folder: await scratch(t, BASE) });
  const path = '/base/characters/zo%C3%AB//(a)calm%20%231.gif';
  const whole = await ask(host, path);
  t.match(whole, {
    status: 200,
    body: '0123456789',
    headers: { 'content-type': 'image/gif', 'access-control-allow-origin': '*' },
  });
  t.equal((await ask(host, path, { 'if-none-match': whole.headers.etag })).status, 304);
  t.has(await ask(host, path, { range: 'bytes=2-4' }), {
    status: 206,
    body: '234',
    headers: { 'content-range': 'bytes 2-4/10' },
  });
  t.has(await ask(host, path, { range: 'bytes=-2', 'if-range': '"stale"' }), { status: 200 });
  t.equal((await ask(host, path, { range: 'bytes=10-' })).status, 416);
  t.has(await ask(host, '/base/characters/zo%C3%AB/char_icon.png'), { status: 200, body: '' });
});

t.test('serves every format that the client plays, and of the themes only the stock effects', async (t) => {
  const paths = [
    'misc/a.avif',
    'sounds/music/a.m4a',
    'themes/default/effects/a.webp',
    'themes/default/chat.png',
  ];
  const host = await quietHost(t, {
    folder: await scratch(t, { ...BASE, ...Object.fromEntries(paths.map((path) => [path, ''])) }),
  });
  const statuses = await Promise.all(paths.map(async (path) => (await ask(host, `/base/${path}`)).status));
  t.same(statuses, [200, 200, 200, 404]);
});

t.test('serves nothing else from the folder', async (t) => {
  const folder = await scratch(t, BASE);
  symlinkSync(join(folder, 'assize-host.toml'), join(folder, 'misc/link.txt'));
  symlinkSync(join(folder, 'logs'), join(folder, 'misc/linked'));
  const host = await quietHost(t, { folder });
  const secrets = Object.keys(BASE).filter((name) => BASE[name].includes('secret'));
  const tricks = [
    'misc/../logs/chat.txt',
    'misc/%2e%2e%2flogs/chat.txt',
    'misc/..%5clogs%5cchat.txt',
    'misc/link.txt',
    'misc/linked/chat.txt',
    'misc/%00.png',
    '%zz',
    'misc/linked/',
    'logs/',
    '.assize-state/',
    'misc/../',
    'themes/other/',
  ];
  for (const path of [...secrets, ...tricks]) t.equal((await ask(host, `/base/${path}`)).status, 404, path);
});

const linksIn = ({ body }) => [...body.matchAll(/<a href="([^"]*)">/g)].map(([, href]) => href).slice(1);

t.test('lists folders as nginx does, with all that is served and nothing else', async (t) => {
  const folder = await scratch(t, {
    ...BASE,
    'Misc/<b>"&:.png': 'abc',
    'themes/default/effects/flash.webp': '',
    'themes/default/chat.png': '',
    'themes/other/chat.png': '',
  });
  symlinkSync(join(folder, 'logs'), join(folder, 'misc/linked'));
  const host = await quietHost(t, { folder });
  const crawl = async (path) => {
    const answer = await ask(host, `/base/${path}`);
    t.equal(answer.status, 200, path);
    if (!/(^|\/)$/.test(path)) return [decodeURIComponent(path).toLowerCase()];
    return (await Promise.all(linksIn(answer).map((href) => crawl(path + href)))).flat();
  };
  t.same((await crawl('')).sort(), [
    'background/hall/stand.webp',
    'backgrounds.json',
    'characters.json',
    'characters/notes/todo.txt',
    'characters/zoë/(a)calm #1.gif',
    'characters/zoë/char.ini',
    'characters/zoë/char_icon.png',
    'evidence.json',
    'extensions.json',
    'misc/<b>"&:.png',
    'sounds/music/a.mp3',
    'sounds/music/act 1.5/b.opus',
    'themes/default/effects/flash.webp',
  ]);
  const { body, headers } = await ask(host, '/base/misc/');
  t.match(headers['content-type'], 'text/html');
  t.match(body, '<h1>Index of /base/misc/</h1><hr><pre><a href="../">../</a>\r\n');
  t.match(body, /^<a href="%3Cb%3E%22%26%3A.png">[^<>"]+<\/a> +\d\d-[A-Z][a-z]{2}-\d{4} \d\d:\d\d +3\r$/m);
});

t.test('names what the scan leaves out, and why', async (t) => {
  const folder = await scratch(t, {
    ...BASE,
    'sounds/music/c.flac': '',
    'sounds/music/d.m4a': '',
    'sounds/music/d.m4a.txt': '',
    'sounds/music/e.mid': '',
    'Characters/Pack.zip': '',
    'Characters/Zoë/Thumbs.db': '',
    ...Object.fromEntries([...'1234567'].map((name) => [`Characters/Zoë/${name}.psd`, ''])),
  });
  symlinkSync(join(folder, 'Characters/Zoë'), join(folder, 'Characters/Linked'));
  const lines = [];
  const host = await quietHost(t, {
    folder,
    settings: { areas: [{ name: 'Hall' }] },
    log: (line) => lines.push(line),
  });
  t.match(lines.toSorted(), [
    /\.pem files are not served\): misc\/key.pem$/,
    /\.psd files are not served\): Characters\/Zoë\/1.psd, .* and 2 more$/,
    /unpacked\): Characters\/Pack.zip$/,
    /links are not followed.*: Characters\/Linked$/,
    /dot are private\): misc\/.hidden.txt$/,
    /no readable char.ini.*: Characters\/Notes$/,
    /not an Opus.*: sounds\/music\/e.mid$/,
  ]);
  t.equal(lines.length, 7);
  const { received } = await TestClient.join(host.address);
  t.match(received.find(({ type }) => type === 'SM').raw, '#c.flac#d.m4a#');
});

t.test('a file that the settings name is neither served nor listed, wherever it lies', async (t) => {
  const folder = await scratch(t, { 'misc/notes.txt': '' });
  cpSync(PRACTICE_FOLDER, folder, { recursive: true });
  renameSync(join(folder, 'trial.toml'), join(folder, 'misc/Answers.txt'));
  const areas = [{ name: 'Court', trial: 'sounds/../misc/Answers.txt' }];
  const host = await quietHost(t, { folder, settings: { areas } });
  for (const name of ['Answers.txt', 'answers.TXT'])
    t.equal((await ask(host, `/base/misc/${name}`)).status, 404);
  t.same(
    linksIn(await ask(host, '/base/misc/')).filter((href) => href.endsWith('.txt')),
    ['notes.txt'],
  );
});

t.test('the written settings are the defaults, and are never overwritten', async (t) => {
  const folder = await scratch(t);
  const defaults = await loadSettings(folder);
  t.match(defaults, { listen: '127.0.0.1', moderator_password: '', advertise: undefined });
  const file = await initSettings(folder);
  t.same(await loadSettings(folder), defaults);
  await t.rejects(initSettings(folder), /already exists/);
  t.match(readFileSync(file, 'utf8'), /^# /);
});

t.test('settings survive Windows editors', async (t) => {
  const folder = await scratch(t, {
    'assize-host.toml': '\uFEFFName = " Ours "  \r\n\r\n[[Areas]]\r\n  name = "A"\r\nEvidence = "CMs"\r\n',
  });
  t.has(await loadSettings(folder), { name: 'Ours', areas: [{ name: 'A', evidence: 'cms' }] });
});

t.test('a wrong file names itself, the key and the cause', async (t) => {
  for (const [toml, message] of [
    ['port = 70000', /assize-host.toml: port: must be a whole number from 0 to 65535, not 70000/],
    ['prot = 1', /prot: unknown key/],
    ['name = Ours\nmoderator_password = "secret"', /^[^\n]*assize-host.toml:1:\d+: name: [^\n]*$/],
    ['[[areas]]\nname = "A"\n[[areas]]\nname = "a"', /areas\[2\]: another area is already named/],
    ['[[areas]]\nbackground = "x"', /areas\[1\].name: missing/],
    ['[[areas]]\nname = "A"\nfloor = "ballroom"', /areas\[1\].floor: must be courtroom/],
    ['[[areas]]\nname = "A"\nfloor = "room.toml"', /room.toml: entry: there is no floor/],
    [Buffer.from('name = "Zo\xeb"', 'latin1'), /not UTF-8/],
  ]) {
    await t.test(String(message), async (t) => {
      const folder = await scratch(t, {
        'assize-host.toml': toml,
        'room.toml': 'heightmap = "0x"\nentry = { x = 1, y = 0 }',
      });
      await t.rejects(startHost({ folder, port: 0 }), message);
    });
  }
});
