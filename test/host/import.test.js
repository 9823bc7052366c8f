import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { loadSettings } from '#assize/host/config/settings';
import { startHost } from '#assize/host/host';
import { importSettings } from '#assize/host/import/import';
import { scratch } from '../support/files.js';
import { TestClient } from '../support/host.js';

const AKASHI = {
  'config/config.ini':
    '[Options]\nserver_name="Night, \\"Court\\""\nport=27020\nmax_players=lots\nmodpass=hunter2\nlogbuffer=500\n' +
    '[Advertiser]\nadvertise=true\n',
  'config/areas.ini':
    '[10:Roof]\nevidence_mod=mod\n[0:Hall]\nbackground=hall\niniswap_allowed=false\nprotected_area=true\n' +
    '[2:Court: East]\nevidence_mod=hidden_cm\n[3:roof]\n',
  'config/characters.txt': 'Ada\nZoë, "the Bold"\n',
  'config/backgrounds.txt': 'hall\n',
  'config/music.json':
    '[{"category":"Vol. 1","songs":[{"name":"a.opus","length":-1},{"name":"Theme","realname":"b.opus"}]}]',
  'config/discord.ini': 'webhook=hunter2',
};

const KFO = {
  'config.yaml':
    'masterserver_name: Ours\nwebsocket_port: 50001\nasset_url:\nmodpass:\n  A:\n    password: mod\nwebhook_url: hunter2\n',
  'areas.yaml':
    '- hub: Main\n  areas:\n  - area: Hall\n    password: a\n    iniswap_allowed: no\n' +
    '- hub: Other\n  areas:\n  - area: Hall\n    pos_lock: def pro\n    password: 1234\n    evidence_mod: CM\n',
  'censors.yaml': 'whole:\n  - darn\npartial:\n  - heck\n',
  'characters.yaml': '- 007\n- No\n- Ada\n',
  'backgrounds.yaml': 'Courts:\n - hall\nEmpty:\nOutside:\n - roof\n',
  'music.yaml':
    '- replace: true\n- category: ==Trial==\n  songs:\n    - name: a.opus\n- category: Empty\n  songs:\n',
};

async function imported(t, files) {
  const folder = join(await scratch(t), 'base');
  const { losses } = await importSettings(await scratch(t, files), folder);
  return { folder, settings: await loadSettings(folder), losses: losses.join('\n') };
}

const asSavedOnWindows = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, `\uFEFF${text.replaceAll('\n', '  \r\n\r\n')}`]),
  );

t.test('from akashi', async (t) => {
  const { folder, settings, losses } = await imported(t, AKASHI);
  t.has(settings, {
    name: 'Night, "Court"',
    port: 27020,
    listen: '127.0.0.1',
    moderator_password: 'hunter2',
    characters: ['Ada', 'Zoë, "the Bold"'],
    music: ['Vol  1', 'a.opus', 'b.opus'],
    areas: [
      { name: 'Hall', background: 'hall', iniswap: false },
      { name: 'Court: East', evidence: 'hidden' },
      { name: 'roof' },
      { name: 'Roof (2)', evidence: 'cms' },
    ],
  });
  t.equal(settings.advertise, undefined);
  for (const lost of [
    'max_players',
    'logbuffer',
    'advertise',
    'protected_area',
    '"mod"',
    'Theme',
    'discord.ini',
  ])
    t.match(losses, lost);
  t.notMatch(losses, 'hunter2');
  t.same((await imported(t, asSavedOnWindows(AKASHI))).settings, settings);

  const host = await startHost({ folder, port: 0 });
  t.teardown(() => host.close());
  t.same((await TestClient.join(host.address, 'Ada')).characters, settings.characters);
});

t.test('from KFO-Server', async (t) => {
  const { settings, losses } = await imported(t, KFO);
  t.has(settings, {
    name: 'Ours',
    port: 50001,
    moderator_password: '',
    filtered_words: ['darn', '*heck*'],
    characters: ['007', 'No', 'Ada'],
    backgrounds: ['hall', 'roof'],
    music: ['==Trial==', 'a.opus', 'Empty'],
    areas: [
      { name: 'Hall', iniswap: false },
      { name: 'Hall (2)', sides: ['def', 'pro'], password: '1234', evidence: 'cms' },
    ],
  });
  for (const lost of ['sample one', 'hubs Main, Other', 'webhook_url', 'areas.yaml: password'])
    t.match(losses, lost);
  t.notMatch(losses, /hunter2|asset_url/);
  t.same((await imported(t, asSavedOnWindows(KFO))).settings, settings);
});

t.test('a bad source writes nothing, and settings are never overwritten', async (t) => {
  const folder = await scratch(t);
  const attempt = async (files) => importSettings(await scratch(t, files), folder);
  await t.rejects(attempt({}), /neither akashi's areas.ini nor/);
  await t.rejects(
    attempt({ ...KFO, 'config.yaml': 'modpass: "hunter2\n' }),
    /^[^\n]*config.yaml: [^\n]*line 2[^\n]*$/,
  );
  await t.rejects(attempt({ ...AKASHI, 'config/music.json': '[{]' }), /music.json: /);
  t.same(readdirSync(folder), []);
  const { file } = await attempt(KFO);
  await t.rejects(attempt(AKASHI), /already exists/);
  t.match(readFileSync(file, 'utf8'), 'KFO-Server');
});
