// The samples stand for files that players already have. Never remake one: a new format adds a new sample.
import { cp, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'smol-toml';
import t from 'tap';
import { DiskCache } from '#assize/assets/fetch/disk-cache';
import { LearnedFormats } from '#assize/assets/resolve/learned-formats';
import { checkCase } from '#assize/case/checks';
import { allLines } from '#assize/case/edit';
import { writeCase } from '#assize/case/file';
import { openCase } from '#assize/client/cases/open-case';
import { SavedRuns } from '#assize/client/cases/live/saved-runs';
import { inventoryOf } from '#assize/client/evidence/inventory';
import { PastSearch } from '#assize/client/files/past-logs';
import { Notebook } from '#assize/client/notebook/notebook';
import { Collection } from '#assize/client/profile/character-collection';
import { PhoneBook } from '#assize/client/profile/phone-book';
import { parseEntries } from '#assize/client/profile/stored-map';
import { openDemoFile } from '#assize/client/replay/demo-file';
import { schema } from '#assize/client/settings/schema';
import { Drafts } from '#assize/client/visit/drafts';
import { Macros } from '#assize/client/visit/speaking/macros';
import { SavedLogin } from '#assize/client/visit/commands/saved-login';
import { loadSettings } from '#assize/host/config/settings';
import { parseAddress } from '#assize/net/server-address';
import { ALL_FEATURES } from '#assize/protocol/features';
import { decodeServerFrame } from '#assize/protocol/server-decode';
import { SavedLayout } from '#assize/screens/pages/courtroom/dock/saved-layout';
import { reviewEntries } from '#assize/screens/pages/settings/review';
import { PANEL_IDS } from '#assize/screens/panels/list';
import { windowActions } from '#assize/screens/shared/actions/window-actions';
import { FloorView } from '../host/support.js';
import { allActions } from '../support/actions.js';
import { inCourt } from '../support/courtroom.js';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';
import { until } from '../support/until.js';
import { toastTexts } from './support.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const SAMPLES = here('../fixtures/stored');
/** Panels that came later join the sample layout's last group. */
const SAMPLE_PANELS = ['stage', 'speak', 'log', 'ooc', 'evidence', 'areas', 'music', 'players', 'floor'];
const LINE = 'Café: 100% #1 & $5';

async function copyOf(t, part) {
  const folder = await scratch(t);
  await cp(join(SAMPLES, part), folder, { recursive: true });
  return folder;
}

const mapNames = async () =>
  (await readdir(join(SAMPLES, 'profile')))
    .filter((name) => name.endsWith('.json'))
    .map((name) => name.slice(0, -5));

t.test('every stored map in the source has a sample and a row in docs/files.md', async (t) => {
  const used = new Set();
  for (const name of await readdir(here('../../src'), { recursive: true })) {
    const source = name.endsWith('.ts') ? await readFile(join(here('../../src'), name), 'utf8') : '';
    for (const [, store] of source.matchAll(/\.store\('([^']+)'\)/g)) used.add(store);
  }
  t.same([...used].sort(), (await mapNames()).sort());
  const page = await readFile(here('../../docs/files.md'), 'utf8');
  t.same(
    [...used].filter((name) => !page.includes(`${name}.json`)),
    [],
  );
});

t.test('a profile opens whole', async (t) => {
  const folder = await copyOf(t, 'profile');
  const { app, features } = await inCourt(t, { profile: folder });
  const { profile, settings, commands } = app.services;
  const inventory = inventoryOf(app.services);
  await Promise.all([inventory.settled, ...(await mapNames()).map((name) => profile.store(name).ready)]);

  t.same(
    [schema.sound.music, schema.player.callwords, schema.player.oocName].map((it) => settings.get(it)),
    [35, ['Vesper'], 'Zoé'],
  );
  t.equal(commands.chordOf(windowActions.quit), 'alt+f4');
  t.same(new PhoneBook(profile.store('phone-book')).contacts, [
    { key: 'ws://127.0.0.1:27016/', name: 'Café Court', description: 'Fridays', reach: 'any' },
  ]);
  t.same(new Collection(profile).all, [{ folder: 'Vesper', starred: true, category: 'Defence', worn: true }]);
  t.same(new Macros(profile.store('macros')).all, [
    { id: 'roll', name: 'Roll', channel: 'ooc', text: '/roll\n/coinflip', slot: 0 },
  ]);
  t.has(new SavedLogin(profile, parseAddress('127.0.0.1:27016')), { password: 'sample', automatic: true });
  t.same((await Drafts.open(profile.store('drafts'), 'practice')).left('ic')[0].fields, { text: LINE });
  t.match(new Notebook(profile.store('notebook'), 'practice').all, [
    { kind: 'line', title: 'Marlow', text: LINE, note: 'Check the receipt' },
  ]);
  const layout = profile.store('layout');
  const placed = (key, value) =>
    key === 'panels' ? value.filter((id) => SAMPLE_PANELS.includes(id)) : value;
  t.same(
    JSON.parse(JSON.stringify(new SavedLayout(layout, PANEL_IDS).arrangement, placed)),
    layout.get('courtroom'),
  );
  t.has(
    new SavedRuns(profile, 'ws://court.example:50001/').get('/cases/soup/case.toml'),
    [...profile.store('case-runs').entries.values()][0],
  );
  t.ok(
    features.panels.music.jukebox.isFavourite('Overture.opus') &&
      features.panels.music.jukebox.hasEffect('fadeIn'),
  );
  t.same(
    [
      profile.store('case-alerts').get('jury'),
      profile.store('evidence').get('rows'),
      profile.store('recent-folders').get('.ini'),
    ],
    [false, true, '/cases'],
  );
  t.same(inventory.items, [
    { name: 'Café receipt', description: 'Two lines;\n"quoted" & 100%', image: 'receipt.png', index: 0 },
  ]);
  t.same(toastTexts(app), []);
  await app.close();
});

t.test('exported settings import whole', async (t) => {
  const entries = parseEntries(await readFile(join(SAMPLES, 'assize-settings.json')));
  const { values, chords, problems } = reviewEntries(entries, allActions);
  t.same([problems, values.size + chords.size], [[], entries.size]);
});

t.test('a log and a demo open whole', async (t) => {
  const logs = join(SAMPLES, 'profile', 'logs');
  const search = new PastSearch(logs, /Café|Good morning/g, () => {});
  await until(() => search.finished);
  t.same(search.hits.map(({ text }) => text).sort(), [`Marlow: ${LINE}`, 'Zoé: Good morning']);
  const { demo } = await openDemoFile(search.hits[0].path.replace(/log$/, 'demo'), logs);
  const decoded = demo.packets.flatMap((packet) => decodeServerFrame(packet, ALL_FEATURES));
  t.same([demo.truncated, decoded.filter(({ ok }) => ok).length], [false, demo.packets.length]);
  t.ok(decoded.some(({ packet }) => packet.message?.text === LINE));
});

t.test('the cache opens whole', async (t) => {
  const folder = await copyOf(t, 'profile/cache');
  const cached = await new DiskCache(join(folder, 'assets'), 1e9).read(
    'http://127.0.0.1:27016/base/characters/Vesper/char.ini',
  );
  t.same([String(cached.bytes), cached.etag], ['[Options]\nname = Vesper\n', '"1"']);
  const path = join(folder, 'formats.json');
  const [[origin, record]] = Object.entries(JSON.parse(await readFile(path, 'utf8')).hosts);
  t.same((await new LearnedFormats(path).of(origin)).record, record);
});

t.test('what was learned of each folder opens whole', async (t) => {
  const path = join(await copyOf(t, 'cache-with-folders'), 'formats.json');
  const [[origin, record]] = Object.entries(JSON.parse(await readFile(path, 'utf8')).hosts);
  t.ok(record.folders['characters/Ada/']);
  t.same((await new LearnedFormats(path).of(origin)).record, record);
});

t.test("a host's settings and world open whole", async (t) => {
  t.has(await loadSettings(join(SAMPLES, 'base')), { port: 27016, listen: '127.0.0.1' });
  const lines = [];
  const host = await quietHost(t, { stateFolder: await copyOf(t, 'host'), log: (line) => lines.push(line) });
  t.same(lines, []);
  await t.rejects(TestClient.join(host.address, undefined, { hardwareId: 'rogue' }), /BD#Spam/);
  const client = await TestClient.join(host.address, 'Vesper');
  t.same((await client.next('LE')).items, [{ name: 'Key', description: 'Brass', image: 'badge.png' }]);
  const { room } = await FloorView.of(client);
  t.ok([...room.units.values()].some(({ name }) => name === 'Tort'));
  await host.close();
});

t.test('a case and a trial file open whole, and are saved as they were', async (t) => {
  for (const [name, lines] of [
    ['case.toml', 4],
    ['trial.toml', 33],
  ]) {
    const { value, text } = await openCase(join(SAMPLES, 'case', name));
    t.same([allLines(value).length, checkCase(value)], [lines, []]);
    t.same(parse(writeCase(value)), parse(text));
  }
});
