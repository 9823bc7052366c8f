import { mkdtemp, readdir, readFile, rm, writeFile, mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import t from 'tap';
import { Inventory } from '#assize/client/evidence/inventory';
import { CourtShelf } from '#assize/client/evidence/shelves';
import { dialectOf } from '#assize/protocol/dialects/list';

const item = (name) => ({ name, description: '', image: 'empty.png' });
const names = ({ items }) => items.map(({ name }) => name);

async function profile(t) {
  const data = await mkdtemp(join(tmpdir(), 'assize-test-'));
  t.teardown(() => rm(data, { recursive: true }));
  const notices = [];
  const services = {
    profile: { folders: { data } },
    toasts: { show: (text) => notices.push(text) },
    redraw() {},
  };
  return { folder: join(data, 'inventories'), notices, open: () => new Inventory(services) };
}

t.test("two running copies keep each other's changes", async (t) => {
  const { open } = await profile(t);
  const [first, second] = [open(), open()];
  await second.settled;
  first.add([item('a'), item('b')]);
  first.swap(...first.items);
  await first.settled;
  second.add([item('c')]);
  await second.settled;
  first.remove(first.items[1]);
  await first.settled;
  t.same(names(first), ['b', 'c']);
});

t.test('a change made before the file is read loses nothing', async (t) => {
  const { open } = await profile(t);
  for (const name of ['a', 'b']) {
    const inventory = open();
    inventory.add([item(name)]);
    await inventory.settled;
  }
  const reopened = open();
  await reopened.settled;
  t.same(names(reopened), ['a', 'b']);
});

t.test('an unreadable file is set aside and reported', async (t) => {
  const { open, folder, notices } = await profile(t);
  await mkdir(folder);
  await writeFile(join(folder, 'autosave.ini'), 'my notes');
  const inventory = open();
  inventory.add([item('a')]);
  await inventory.settled;
  const aside = (await readdir(folder)).find((name) => name.includes('unreadable'));
  t.equal(await readFile(join(folder, aside), 'utf8'), 'my notes');
  t.match(notices, [/no numbered sections/]);
});

t.test('a swap is numbered as each family counts', async (t) => {
  const swapOn = (software, firstIndex) => {
    const said = [];
    const evidence = ['a', 'b'].map((name, place) => ({ ...item(name), index: place + firstIndex }));
    const session = { dialect: dialectOf(software), evidence };
    new CourtShelf({ court: { session }, ooc: { command: (lines) => said.push(...lines) } }).swap(
      ...evidence,
    );
    return said;
  };
  t.same(swapOn('akashi', 0), ['/evidence_swap 0 1']);
  t.same(swapOn('KFO-Server', 1), ['/evidence_swap 1 2']);
  t.same(swapOn('KFO-Server', 0), ['/evidence_swap 1 2'], 'also without the inventory switch');
  t.same(swapOn('tsuserver3', 0), []);
});
