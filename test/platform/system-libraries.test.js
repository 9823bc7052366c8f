import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import t from 'tap';
import { returnLargeBlocksToTheSystem } from '#assize/platform/allocator';
import { useHeadlessDisplay } from '#assize/platform/display';
import { withSystemLibraries } from '#assize/platform/native/system-libraries';
import { openWindow } from '#assize/platform/window';

const skip = process.platform !== 'linux' && 'only Linux has these';

t.test(
  'a texture-sized block is mapped by itself, even after a larger one was freed',
  { skip },
  async (t) => {
    const libc = withSystemLibraries((ffi) => ffi.load('libc.so.6'));
    const [malloc, free] = [libc.func('uint64_t malloc(size_t)'), libc.func('void free(uint64_t)')];
    const usableSize = libc.func('size_t malloc_usable_size(uint64_t)');
    const size = 8 * 2 ** 20;
    returnLargeBlocksToTheSystem();
    free(malloc(2 * size));
    // A mapping is rounded up to a page, and a block from a heap to 16 bytes.
    t.ok(usableSize(malloc(size)) - size > 2048);
  },
);

t.test('a sleeping window is woken by the pointer, and by quitting', { skip }, async (t) => {
  await useHeadlessDisplay();
  const { window, poll, waitForEvents } = await openWindow('Wait');
  let moves = 0;
  window.on('mouseMove', () => moves++);
  await sleep(500);
  poll();
  moves = 0;
  const moved = promisify(execFile)('xdotool', ['mousemove', '900', '600']);
  // A wait that missed the event would outlast the test.
  while (moves === 0) await new Promise((done) => waitForEvents(1_000_000, done)).then(poll);
  await moved;
  t.ok(moves > 0);
  poll();
  await new Promise((done) => waitForEvents(1_000_000, done)());
  window.destroy();
});
