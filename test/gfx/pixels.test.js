import fc from 'fast-check';
import t from 'tap';
import { rect } from '#assize/common/rect';
import { drawText } from '#assize/gfx/text/draw';
import { layoutText } from '#assize/gfx/text/layout';
import { pixelAt, testGraphics } from '../support/graphics.js';

const graphics = await testGraphics(true);
const { painter, surface, gpu } = graphics;

function draw(paint, { scale = 1, background = 0x000000ff } = {}) {
  graphics.begin(256, 192, scale);
  paint();
  return graphics.end(background);
}

const at = (x, y) => pixelAt(surface.read(), x, y);
const inked = (test) =>
  surface.read().data.filter((_, i, data) => i % 4 === 0 && test(...data.subarray(i, i + 3))).length;

t.test('blends, clips and layers', async (t) => {
  draw(() => {
    painter.onLayer(1, () => painter.fill(rect(0, 0, 10, 10), 0x00ff00ff));
    painter.fill(rect(0, 0, 40, 40), 0xff0000ff);
    painter.clipped(rect(20, 20, 10, 10), () => painter.fill(rect(0, 0, 99, 99), 0x0000ff80));
  });
  t.same(at(5, 5), [0, 255, 0, 255]);
  t.same(at(25, 25), [127, 0, 128, 255]);
  t.same(at(30, 30), [255, 0, 0, 255]);
  t.equal(surface.drawCalls, 1);
});

t.test('points become pixels on a dense screen, and corners are round', async (t) => {
  draw(() => painter.fill(rect(10, 10, 30, 30), 0xffffffff, 8), { scale: 2 });
  t.same([at(19, 50)[0], at(20, 50)[0], at(79, 50)[0], at(80, 50)[0], at(21, 21)[0]], [0, 255, 255, 0, 0]);
});

t.test('emoji keep their colours, and each script has glyphs of its own', async (t) => {
  const write = (text, options) =>
    draw(() => drawText(painter, layoutText(text, { size: 40 }), { x: 4, y: 4 }, 0xffffffff, options));
  write('🍎');
  t.ok(inked((red, green) => red > 180 && green < 90) > 300);
  // Two letters that a font lacks are drawn as the same box.
  for (const [one, other] of ['語本', '话这', '한글', 'של', 'مب', 'กข', 'कख', 'жя']) {
    const [first, second] = [one, other].map((letter) => (write(letter), inked((red) => red > 128)));
    t.not(first, second, one + other);
  }
  const shown = [0, 2, 5].map((reveal) => (write('hello', { reveal }), inked((red) => red > 128)));
  t.ok(shown[0] === 0 && shown[1] > 0 && shown[2] > shown[1], 'a reveal shows part of a word');
});

t.test('repainting what changed gives the picture that repainting everything does', async (t) => {
  const texture = gpu.createTexture(16, 16);
  const box = fc.tuple(fc.nat(250), fc.nat(180), fc.nat(150), fc.nat(150)).map((sides) => rect(...sides));
  const shape = fc.record({
    box,
    kind: fc.nat(3),
    color: fc.constantFrom(0xff0000ff, 0x00ff0080, 0x2040ffff),
  });
  const paint = (shapes) => () => {
    for (const { box, kind, color } of shapes) {
      if (kind < 2) painter.fill(box, color, kind * 9);
      else painter.image(texture.whole, box, { flip: kind === 3 });
    }
  };
  const same = fc.property(
    fc.array(shape),
    fc.array(shape, { maxLength: 2 }),
    fc.nat(12),
    (shapes, added, spot) => {
      draw(paint(shapes));
      texture.write(spot, 12 - spot, {
        width: 3,
        height: 3,
        data: new Uint8Array(36).fill(30 + shapes.length * spot),
      });
      const next = paint([...shapes.slice(added.length), ...added]);
      draw(next);
      const patched = surface.read().data;
      const still = !draw(next);
      draw(() => {}, { background: 0x123456ff });
      draw(next);
      return still && Buffer.compare(patched, surface.read().data) === 0;
    },
  );
  t.doesNotThrow(() => fc.assert(same, { seed: 2, numRuns: 60 }));
});
