import { createRequire } from 'node:module';
import t from 'tap';
import { startApp } from '../../../support/app.js';

const { cache } = createRequire(import.meta.url);
const loaded = (...names) =>
  names.filter((name) =>
    Object.keys(cache).some(
      (path) =>
        path
          .split(/[\\/]node_modules[\\/]/)
          .at(-1)
          .split(/[\\/]/)[0] === name,
    ),
  );

t.test('the lobby shows without the heavy packages, and draws its art without the decoders', async (t) => {
  const app = await startApp(t);
  t.ok(app.has('Practice Court', 'button'));
  t.strictSame(loaded('undici', 'ws', 'sharp', 'piscina'), []);

  const { gpu } = app.graphics;
  const textures = gpu.textureCount;
  await app.until(() => gpu.textureCount >= textures + 2 && app.has('Try again'));
  t.strictSame(loaded('undici', 'ws', 'sharp', 'piscina'), ['undici']);
});
