// The floor under any client on these addons: a window, a GL context, one frame, and polling for events.
import { loadGl } from '#assize/platform/native/addons';
import { openWindow } from '#assize/platform/window';

const { window, poll } = await openWindow('Bare', { width: 1280, height: 720 });
const gl = (await loadGl())(1, 1, { window: window.native, depth: false });
gl.clearColor(0.5, 0.5, 0.5, 1);
gl.clear(gl.COLOR_BUFFER_BIT);
gl.swap();
setInterval(poll, 40);
process.on('SIGTERM', () => process.exit());
