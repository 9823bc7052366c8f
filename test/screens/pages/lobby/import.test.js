import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { formatIniValue } from '#assize/content/ini';
import { parseFavouritesIni, parseServerListTxt } from '#assize/client/ao2-install/favourites';
import { readInstall } from '#assize/client/ao2-install/install';
import { qtList } from '#assize/client/ao2-install/qt-values';
import { savedRows, withTwins } from '#assize/screens/pages/lobby/server-rows';
import { parseServerList } from '#assize/net/server-list';
import { schema } from '#assize/client/settings/schema';
import { startApp } from '../../../support/app.js';
import { scratch } from '../../../support/files.js';

const FAVOURITES = String.raw`[0]
address=court.example
desc="Trials, daily.\nBe kind."
name=Café Court
port=50001
protocol=ws

[1]
address=old.example
name=Old
port=27016
`;

const INSTALL = {
  'Base/config.ini': `[General]
callwords=nick, @@nick, "well, well"
default_username=Wren
default_showname=Counsel
default_music=25
default_sfx=80
mount_paths="packs, extra", gone
theme=Midnight
`,
  'Base/favorite_servers.ini': FAVOURITES,
  'Base/serverlist.txt': 'secure.example:443:Case: Closed:wss\nnonsense\n',
  'Base/callwords.ini': 'objection\r\nnick\r\n',
  'packs, extra/themes/midnight/courtroom_design.ini': '',
};

t.test('favourites read the same however the file was saved', async (t) => {
  const clean = parseFavouritesIni(FAVOURITES);
  t.match(clean.contacts, [
    { key: 'ws://court.example:50001', name: 'Café Court', description: 'Trials, daily.\nBe kind.' },
    { key: 'tcp://old.example:27016', name: 'Old' },
  ]);
  const messy = `\ufeff${FAVOURITES.replaceAll('\n', '  \r\n\r\n').replace('protocol=ws', ' Protocol = WS')}`;
  t.strictSame(parseFavouritesIni(messy), clean);
  t.match(parseFavouritesIni('[0]\naddress=a.example\nport=none').problems, [/Line 1: Its port, none,/]);
  t.match(parseServerListTxt('\ufeffa.example:1:A\r\n\r\n b.example : 2 : B : WS ').contacts, [
    { key: 'tcp://a.example:1', name: 'A' },
    { key: 'ws://b.example:2', name: 'B' },
  ]);
});

t.test('any list that Qt writes is read back', async (t) => {
  const word = fc.stringMatching(/^[a-z@"][a-z ,;="\\@é]{0,8}[a-z,\\]$/);
  const property = fc.property(fc.array(word, { minLength: 1 }), (words) => {
    const written = words.map((it) => formatIniValue(it.replace(/^@/, '@@'))).join(', ');
    return JSON.stringify(qtList(`[General]\nwords=${written}\n`, 'words')) === JSON.stringify(words);
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 6 }));
  t.strictSame(qtList('words=@Invalid()', 'words'), []);
});

t.test('a TCP favourite is joined by the WebSocket port that the list gives it', async (t) => {
  const { contacts } = parseFavouritesIni(FAVOURITES);
  const listed = parseServerList('[{"ip":"Old.example","port":27016,"ws_port":50002}]', 'public');
  t.match(savedRows([], contacts)[1].address, /old TCP connection/);
  t.match(savedRows(listed, contacts)[1], { address: { url: 'ws://old.example:50002' }, reach: 'public' });
});

t.test('a TCP favourite and its starred server are one row, and are unstarred together', async (t) => {
  const starred = { key: 'ws://old.example:50002', name: 'Starred', description: '', reach: 'public' };
  const contacts = [...parseFavouritesIni(FAVOURITES).contacts, starred];
  const listed = parseServerList('[{"ip":"old.example","port":27016,"ws_port":50002}]', 'public');
  t.same(
    savedRows(listed, contacts).map(({ name }) => name),
    ['Café Court', 'Starred'],
  );
  t.same(withTwins(starred, listed, contacts), [starred, contacts[1]]);
});

t.test('a theme behind a link is not offered, and the link is named', async (t) => {
  for (const [link, target] of [
    ['a/themes', 'kept'],
    ['b/themes/Midnight', 'kept/Midnight'],
  ]) {
    const root = await scratch(t, {
      'a/config.ini': 'theme=Midnight',
      'b/config.ini': 'theme=Midnight',
      'b/themes/default/courtroom_design.ini': '',
      'kept/Midnight/courtroom_design.ini': '',
    });
    await symlink(join(root, target), join(root, link), 'junction');
    const { theme, problems } = await readInstall(join(root, link[0]));
    t.equal(theme, '');
    t.match(problems[0], `${join(root, link)} is a link`);
  }
});

t.test('what cannot be read is named', async (t) => {
  await t.rejects(readInstall(await scratch(t, { 'a.txt': '' })), /is not an AO2-Client folder/);
  const root = await scratch(t, { 'favorite_servers.ini': Buffer.from(`\ufeff${FAVOURITES}`, 'utf16le') });
  t.strictSame((await readInstall(root)).problems, ['favorite_servers.ini: It is not saved as UTF-8.']);
});

t.test('an import shows what it found, then brings over what is ticked', async (t) => {
  const [app, root] = await Promise.all([startApp(t), scratch(t, INSTALL)]);
  const { settings } = app.services;
  settings.set(schema.player.callwords, ['mine']);
  app.click('Import from AO2-Client');
  await app.until('Home');
  app.fill('Path', root);
  app.click('Choose');
  await app.until('Café Court, Old, Case: Closed');
  t.ok(app.has('The mounted folder gone was not found.') && app.has(/^serverlist.txt: Line 2/));
  t.equal(settings.get(schema.player.oocName), '');
  t.equal(app.focused, 'Import');

  app.click('Showname');
  app.click('Import');
  const { player, sound, content, look } = schema;
  t.strictSame(settings.get(player.callwords), ['mine', 'nick', '@nick', 'well, well', 'objection']);
  t.strictSame(
    [player.oocName, player.showname, sound.music, sound.effects, look.theme].map((it) => settings.get(it)),
    ['Wren', '', 25, 80, 'Midnight'],
  );
  t.strictSame(settings.get(content.mounts), [join(root, 'Base'), join(root, 'packs, extra')]);
  app.click('Phone book');
  t.ok(app.has('Café Court', 'item') && app.has('TCP only'));
});
