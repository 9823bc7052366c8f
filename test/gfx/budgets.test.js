import t from 'tap';
import { UploadPump } from '#assize/gfx/upload-pump';
import { testGraphics } from '../support/graphics.js';

const MIB = 1024 * 1024;
const square = (side) => ({ width: side, height: side, data: new Uint8Array(side * side * 4) });

t.test('a pass uploads 16 speculative textures or 4 MiB, and every live one', async (t) => {
  const pump = new UploadPump(() => {});
  const add = (count, bytes, live) =>
    Array.from({ length: count }, () => pump.add({ bytes, live, run() {} }));
  add(20, 1000, false);
  add(3, 20 * MIB, true);
  t.same([pump.flush(), pump.flush(), pump.flush()], [19, 4, 0]);
  add(3, 1.5 * MIB, false);
  add(1, 9 * MIB, false);
  t.same([pump.flush(), pump.flush(), pump.flush()], [2, 1, 1]);
});

t.test('textures are destroyed 16 a pass', async (t) => {
  const { gpu } = await testGraphics(false);
  for (let made = 0; made < 20; made++) gpu.destroy(gpu.createTexture(4, 4));
  t.same([gpu.collect(), gpu.collect()], [true, false]);
});

t.test(
  'the atlas stays at its first, small page while pictures scroll through it, and keeps those in use',
  async (t) => {
    const { atlas } = await testGraphics(false);
    const kept = atlas.put('kept', square(20));
    const first = atlas.put('first', square(100));
    for (let frame = 0; frame < 300; frame++) {
      atlas.beginFrame();
      atlas.get('kept');
      for (let icon = 0; icon < 10; icon++) atlas.put(`${frame} ${icon}`, square(64));
    }
    t.equal(atlas.pages, 0.5);
    t.ok(atlas.size < 1000);
    t.equal(atlas.touch(kept), atlas.touch(first), 'neighbours go together');
    t.notOk(atlas.get('20 0'));
    t.ok(atlas.get('299 0'));
  },
);

t.test('one frame can fill four pages and no more', async (t) => {
  const { atlas } = await testGraphics(false);
  const frame = (length) => {
    atlas.beginFrame();
    return Array.from({ length }, (_, index) => atlas.get(`${index}`) ?? atlas.put(`${index}`, square(250)));
  };
  frame(32);
  t.equal(atlas.pages, 0.5, 'it starts small');
  frame(33);
  const entries = frame(300);
  t.equal(atlas.pages, 4);
  t.equal(entries.filter((entry) => entry && atlas.touch(entry)).length, 256);
});
