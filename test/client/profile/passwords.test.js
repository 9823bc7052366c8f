import { cp, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { join } from 'node:path';
import t from 'tap';
import { Network } from '#assize/net/network';
import { systemKeychain } from '#assize/platform/keychain';
import { Profile, profileFolders } from '#assize/client/profile/profile';
import { followProxy, withoutKeptPassword } from '#assize/client/settings/proxy-password';
import { schema } from '#assize/client/settings/schema';
import { Settings } from '#assize/client/settings/settings';
import { startApp } from '../../support/app.js';
import { inCourt } from '../../support/courtroom.js';
import { scratch } from '../../support/files.js';
import { quietHost } from '../../support/host.js';
import { until } from '../../support/until.js';

const sample = (name) => readFile(new URL(`../../fixtures/stored/${name}`, import.meta.url), 'utf8');
const stored = (entries) => JSON.stringify({ version: 1, entries });
const SERVER = 'ws://127.0.0.1:27016';
const { proxyUrl } = schema.network;

/** `answers` is how many requests it takes before it locks. With `hangs`, its prompt is never answered. */
function fakeKeychain(options = {}) {
  const keychain = async ({ action, account, password }, signal) => {
    keychain.asked++;
    if (keychain.hangs) await once(signal, 'abort');
    if (keychain.hangs || keychain.answers-- <= 0) throw new Error('locked');
    if (action === 'write' && !keychain.drops) keychain.held.set(account, password);
    if (action === 'remove') keychain.held.delete(account);
    return keychain.held.get(account) ?? null;
  };
  return Object.assign(keychain, { held: new Map(), asked: 0, answers: Infinity, ...options });
}

/** One launch, in which `use` runs. Gives the text of the two files afterwards. */
async function launch(folder, keychain, use = () => {}) {
  const profile = new Profile(profileFolders(folder), { changed() {}, problem: t.fail }, keychain);
  const settings = new Settings(profile.store('settings'));
  await settings.store.ready;
  const { passwords } = profile;
  const proxies = [];
  followProxy(settings, passwords, (proxy) => proxies.push(proxy));
  await passwords.catchUp();
  await use({ passwords, settings, proxies, settled: () => passwords.catchUp() });
  await profile.close();
  const read = (name) => readFile(join(folder, name), 'utf8').catch(() => '');
  return (await read('logins.json')) + (await read('settings.json'));
}

t.test('stored passwords move to the keychain, and none is lost wherever it fails', async (t) => {
  const address = 'socks5://me:se:cr@t-c$&@127.0.0.1:9';
  for (const fault of [{ answers: 0 }, { answers: 1 }, { answers: 2 }, { drops: true }, {}]) {
    const folder = await scratch(t, {
      'logins.json': stored({ a: { password: 'secret-a', automatic: true }, b: { password: 'secret-b' } }),
      'settings.json': stored({ 'network.proxyMode': 'manual', 'network.proxyUrl': address }),
    });
    const keychain = fakeKeychain(fault);
    await launch(folder, keychain, ({ proxies }) => t.equal(proxies.length, 1, 'the move cuts no download'));
    Object.assign(keychain, { answers: Infinity, drops: false });
    t.notMatch(await launch(folder, keychain), /secret|se:cr/);
    keychain.asked = 0;
    await launch(folder, keychain, async ({ passwords, proxies }) => {
      t.equal(keychain.asked, 0, 'a launch asks nothing of the keychain');
      t.same(
        [
          await passwords.get('a'),
          passwords.isAutomatic('a'),
          await passwords.get('b'),
          await proxies[0].wholeUrl(),
        ],
        ['secret-a', true, 'secret-b', address],
      );
    });
  }
});

t.test('the stored samples open whole', async (t) => {
  const keychain = fakeKeychain({ held: new Map([[`${SERVER} (/profile)`, 'sample']]) });
  for (const name of ['profile/logins.json', 'logins-with-keychain.json']) {
    const folder = await scratch(t, { 'logins.json': sample(name) });
    const files = await launch(folder, keychain, async ({ passwords }) =>
      t.same([await passwords.get(SERVER), passwords.isAutomatic(SERVER)], ['sample', true]),
    );
    t.notMatch(files, 'sample');
  }
});

t.test('a copy of a profile gets accounts of its own', async (t) => {
  const keychain = fakeKeychain();
  const [one, copy] = [await scratch(t, { 'logins.json': sample('profile/logins.json') }), await scratch(t)];
  await launch(one, keychain);
  await cp(one, copy, { recursive: true });
  await launch(copy, keychain, async ({ passwords, settled }) => {
    t.equal(await passwords.get(SERVER), 'sample');
    passwords.set(SERVER, 'changed');
    await settled();
    t.same([...keychain.held.values()], ['sample', 'changed']);
    passwords.forget(SERVER);
    await settled();
  });
  t.same([...keychain.held.values()], ['sample']);
});

t.test(
  'quitting during a prompt keeps a new password, and one forgotten while locked goes later',
  async (t) => {
    const [folder, keychain] = [await scratch(t), fakeKeychain({ hangs: true })];
    await launch(folder, keychain, async ({ passwords }) => {
      passwords.set('a', 'secret');
      await until(() => keychain.asked > 0);
    });
    keychain.hangs = false;
    await launch(folder, keychain);
    t.same([...keychain.held.values()], ['secret']);
    keychain.answers = 0;
    await launch(folder, keychain, async ({ passwords, settled }) => {
      await t.rejects(passwords.get('a'), /keychain did not give.*locked/);
      passwords.forget('a');
      await settled();
      t.notOk(passwords.has('a'));
    });
    keychain.answers = Infinity;
    t.notMatch(await launch(folder, keychain), '"a"');
    t.equal(keychain.held.size, 0);
  },
);

t.test('the proxy is sent its kept password, and nothing connects without it', async (t) => {
  const logins = [];
  const proxy = createServer((request, response) => {
    logins.push(atob(request.headers['proxy-authorization'].slice('Basic '.length)));
    response.end();
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  t.teardown(() => proxy.close());
  const place = `127.0.0.1:${proxy.address().port}`;
  const folder = await scratch(t, {
    'settings.json': stored({
      'network.proxyMode': 'manual',
      'network.proxyUrl': `http://me:secret@${place}`,
    }),
  });
  const keychain = fakeKeychain();
  const get = async ({ proxies }) => {
    const network = new Network({ proxy: proxies[0] });
    await network.get('http://court.invalid/', { reach: 'any' }).finally(() => network.close());
  };
  t.match(await launch(folder, keychain), `"http://me:***@${place}"`);
  await launch(folder, keychain, get);
  await launch(folder, fakeKeychain({ answers: 0 }), (it) => t.rejects(get(it), /keychain/));
  t.same(logins, ['me:secret']);
  t.equal(withoutKeptPassword('http://me:***@elsewhere'), 'http://me:@elsewhere');
  await launch(folder, keychain, ({ settings, settled }) => {
    settings.set(proxyUrl, `http://${place}`);
    return settled();
  });
  t.equal(keychain.held.size, 0, 'it goes with the address');
});

t.test('a password in the keychain logs in on joining', async (t) => {
  const { address } = await quietHost(t, { settings: { moderator_password: 'secret' } });
  const profile = await scratch(t, {
    'logins.json': stored({ [address]: { password: 'secret', automatic: true } }),
  });
  const keychain = fakeKeychain();
  const first = await startApp(t, { profile, keychain });
  await until(() => keychain.held.size > 0);
  await first.close();
  t.notMatch(await readFile(join(profile, 'logins.json'), 'utf8'), 'secret');
  const { app, context } = await inCourt(t, { address, profile, keychain });
  await app.until(() => context.visit.court.session.auth === 'logged-in');
  t.equal(keychain.asked, 2);
  await app.close();
});

t.test('Linux with no Secret Service has no keychain', { skip: process.platform !== 'linux' }, async (t) => {
  const bus = `unix:path=${join(await scratch(t), 'no-bus')}`;
  t.equal(systemKeychain(), undefined, 'tests have it turned off');
  t.intercept(process, 'env', {
    value: { ...process.env, ASSIZE_KEYCHAIN: '', DBUS_SESSION_BUS_ADDRESS: bus },
  });
  const request = { action: 'write', account: 'test', password: 'secret' };
  await t.rejects(systemKeychain()(request, new AbortController().signal), /no-bus/);
});
