// Saves every kind of stored file without pause until it is killed. It prints a line once each has been saved.
import { join } from 'node:path';
import { DemoWriter } from '#assize/content/demo-writer';
import { Storage } from '#assize/host/storage/storage';
import { Inventory } from '#assize/client/evidence/inventory';
import { Profile, profileFolders } from '#assize/client/profile/profile';
import { AppendedFile } from '#assize/storage/appended-file';
import { oocRecord } from '#assize/client/visit/log/log-format';

const [root, run] = process.argv.slice(2);
const padding = 'é'.repeat(50_000);
const fail = (problem) => {
  console.error(problem);
  process.exit(1);
};

const profile = new Profile(profileFolders(root), { changed() {}, problem: fail });
const inventory = new Inventory({ profile, toasts: { show: fail }, redraw() {} });
const storage = new Storage(join(root, 'host'), fail);
await storage.open();
const world = storage.file('world');
const [log, demo] = ['log', 'demo'].map(
  (kind) => new AppendedFile(join(root, 'logs', `${run}.${kind}`), fail),
);
const writer = new DemoWriter();
demo.append(writer.add('SC#Ada#%', 0));

const inMap = (name) => (count) => {
  profile.store(name).set('saved', { run, count, padding });
  return profile.store(name).flush();
};
const saves = [
  inMap('settings'),
  inMap('phone-book'),
  (count) => world.save({ run, count, padding }),
  (count) => {
    inventory.replaceAll([{ name: run, description: padding, image: `${count}.png` }]);
    return inventory.settled;
  },
  (count) => {
    log.append(oocRecord({ at: 0, name: 'Ada', text: `${count}` }));
    demo.append(writer.add(`CT#Ada#${count}#%`, count));
    return Promise.all([log.flushed(), demo.flushed()]);
  },
];
await Promise.all(saves.map((save) => save(0)));
console.log('saving');
await Promise.all(
  saves.map(async (save) => {
    for (let count = 1; ; count++) await save(count);
  }),
);
