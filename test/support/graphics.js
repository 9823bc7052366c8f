import { createGraphics, Graphics } from '#assize/gfx/graphics';
import { useHeadlessDisplay } from '#assize/platform/display';

let display;

/** With `pixels`, a real off-screen context. Without, GL calls go nowhere, which is quick and needs no display. */
export async function testGraphics(pixels, wake = () => {}) {
  if (pixels) {
    await (display ??= useHeadlessDisplay());
    return createGraphics(wake);
  }
  const answer = (_, name) => (name === 'getParameter' ? () => 8192 : /^[A-Z]/.test(name) ? 0 : () => ({}));
  return new Graphics(
    new Proxy(Object.create(Object.create({ getParameter: () => '' })), { get: answer }),
    wake,
  );
}

export function pixelAt({ width, data }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(at, at + 4)];
}
