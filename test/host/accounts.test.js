import { spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { ENTRY } from '../support/command-line.js';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';

const account = (input, ...args) =>
  spawnSync(process.execPath, [ENTRY, 'host', 'account', ...args], { encoding: 'utf8', input });

await t.test('accounts are managed from the command line and in game, while the host runs', async (t) => {
  const folder = await scratch(t);
  const stateFolder = join(folder, '.assize-state');
  const file = join(stateFolder, 'accounts.json');
  const lines = [];
  const settings = { moderator_password: 'two words' };
  const { address } = await quietHost(t, { stateFolder, settings, log: (line) => lines.push(line) });
  const [owner, aide, shared] = await Promise.all([1, 2, 3].map(() => TestClient.join(address)));

  t.match(account('short\n', 'add', 'Owner', folder), { status: 1, stderr: /8 to 256 characters/ });
  t.equal(account('correct horse\r\n', 'add', 'Owner', folder, '--role', 'admin').status, 0);
  t.match(await owner.command('/login owner wrong horse'), /not the password/);
  await owner.command('/login OWNER correct horse');
  t.same(
    owner.received.flatMap(({ state }) => state ?? []),
    ['failed', 'logged-in'],
  );

  await shared.command('/login two words');
  t.match(await shared.command('/adduser me password1 admin'), /Only admins/);
  t.match(await shared.command(`/kick ${owner.id}`), /higher role/);

  await owner.command('/adduser aide staple-battery junior');
  t.match(await owner.command('/mkusr AIDE staple-battery'), /already an account/);
  await aide.command('/login aide staple-battery');
  t.match(await aide.answerTo({ type: 'MA', playerId: shared.id, minutes: -1, reason: '' }), /Only full/);
  t.match(await aide.command('/changepass taken-over owner'), /Only admins/);
  await owner.command('/setrole aide moderator');
  t.match(await aide.command('/filter'), /No word is filtered/, 'a new role holds at once');
  t.match(await aide.command('/changepass paper-clip'), /you are logged out/);
  await aide.command('/login aide paper-clip');
  t.match(await owner.command('/removeuser owner'), /your own account/);
  t.match(account('', 'list', folder), { stdout: 'owner: admin\naide: moderator\n' });

  await aide.drain();
  t.equal(account('', 'remove', 'aide', folder).status, 0);
  await aide.next('AUTH', ({ state }) => state === 'logged-out');
  t.match(await aide.command('/bans'), /Only moderators/);

  const everywhere = [
    readFileSync(file),
    lines,
    await owner.command('/log'),
    JSON.stringify(shared.received),
  ];
  t.notMatch(everywhere.join(), /horse|staple|paper-clip|taken-over|two words/);
  if (process.platform !== 'win32') t.equal(statSync(file).mode & 0o777, 0o600);

  writeFileSync(file, '{');
  t.match(await aide.command('/login owner correct horse'), /could not be read/);
  t.equal(readFileSync(file, 'utf8'), '{');
});

await t.test('a right password buys no more guesses at another', async (t) => {
  const { address } = await quietHost(t, { settings: { moderator_password: 'x' } });
  const client = await TestClient.join(address);
  for (let guess = 0; guess < 4; guess++) await client.command('/login y');
  await client.command('/login x');
  await client.command('/logout');
  await client.command('/login y');
  t.match(await client.command('/login y'), /Too many attempts/);
});
