import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import t from 'tap';
import { faultReporter } from '#assize/app/faults';
import { SavedLogin } from '#assize/client/visit/commands/saved-login';
import { replayActions } from '#assize/screens/pages/replay/actions';
import { schema } from '#assize/client/settings/schema';
import { exportSettings } from '#assize/screens/pages/settings/transfer';
import { inCourt } from '../support/courtroom.js';
import { deliver, mockServer } from './support.js';

t.test('no password reaches a log, demo, clip, fault record, export or the console', async (t) => {
  const printed = t.capture(console, 'error');
  // This server repeats every OOC line, commands included.
  const server = await mockServer(t);
  const court = await inCourt(t, { address: server.address, character: 'C0' });
  const { app } = court;
  const { services } = app;
  const { visit } = court.context;

  new SavedLogin(services.profile, visit.address).save('hunter2', true);
  visit.seat.choose(1, 'hunter2');
  for (const line of [' /LOGIN hunter2', '/pw hunter2', '/register me hunter2', 'Good morning']) {
    app.fill('OOC message', line);
    app.key('enter');
  }
  await app.until(/Good morning$/);
  await app.until(() => visit.court.logs.ooc.length === 4);
  await deliver(court, server, 'ZZ#A call from 192.0.2.7#%');
  const proxy = 'socks5://me:hunter2@127.0.0.1:9';
  services.settings.set(schema.network.proxyUrl, proxy);

  const fault = Object.assign(new Error(`No way to ${proxy}`, { cause: new Error('Sent /login hunter2') }), {
    input: 'hunter2',
  });
  faultReporter(services)(fault);
  services.commands.choose(app.ui, replayActions.clip);
  await app.until('Save the clip');
  app.click('Include private chat and secrets');
  app.click('Save the clip');
  await app.until(/The clip is saved/);
  const exporting = exportSettings(services);
  await app.until('File name');
  app.fill('File name', join(app.profile, 'exported.json'));
  app.key('enter');
  await app.until(/Settings exported/);
  await exporting;
  await app.close();

  const files = {};
  for (const name of await readdir(app.profile, { recursive: true })) {
    const path = join(app.profile, name);
    const found = await stat(path);
    if (found.isFile())
      files[basename(name)] = { text: await readFile(path, 'utf8'), mode: found.mode & 0o777 };
  }
  const holding = (text) => Object.keys(files).filter((name) => files[name].text.includes(text));
  t.equal(holding('Good morning').length, 3, 'the log, the demo and the clip were written');
  t.same(
    [holding('No way to'), holding('network.proxy').sort()],
    [['faults.txt'], ['exported.json', 'settings.json']],
  );
  t.same(holding('hunter2').sort(), ['logins.json']);
  t.match(holding('192.0.2.7'), { length: 1, 0: /\.log$/ });
  t.notMatch(JSON.stringify(printed().map(({ args }) => args)), 'hunter2');
  if (process.platform !== 'win32')
    t.same([files['logins.json'].mode, files['settings.json'].mode], [0o600, 0o600]);
});
