import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import t from 'tap';
import { createGraphics } from '#assize/gfx/graphics';
import { useHeadlessDisplay } from '#assize/platform/display';
import { openWindow } from '#assize/platform/window';

await useHeadlessDisplay();
const { window, poll } = await openWindow('Present', { width: 320, height: 240 });
const graphics = await createGraphics(() => {}, window.native);
t.teardown(() => window.destroy());

function slideSquare() {
  for (let step = 0; step < 6; step++) {
    poll();
    graphics.begin(window.pixelWidth, window.pixelHeight, 1);
    graphics.painter.fill({ x: 10 + 30 * step, y: 10 + 15 * step, w: 20, h: 20 }, 0xff8000ff);
    if (graphics.end(0x203040ff)) graphics.surface.present();
  }
}

async function windowMatchesPicture() {
  const { x, y, width, height } = window;
  const grab = ['-f', 'x11grab', '-draw_mouse', '0', '-video_size', `${width}x${height}`];
  const source = ['-i', `${process.env.DISPLAY}+${x},${y}`, '-frames:v', '1'];
  const args = ['-v', 'error', ...grab, ...source, '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'];
  const { stdout } = await promisify(execFile)('ffmpeg', args, { encoding: 'buffer' });
  return stdout.equals(graphics.surface.read().data.filter((_, index) => index % 4 !== 3));
}

t.test('a window that is sent only what changed shows the whole picture, also once resized', async (t) => {
  slideSquare();
  t.ok(await windowMatchesPicture());
  window.setSize(400, 300);
  while (window.pixelWidth !== 400) await sleep(10).then(poll);
  slideSquare();
  t.ok(await windowMatchesPicture());
});
