import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApp } from '#assize/app/app';
import { closeServices } from '#assize/app/services';
import { profileFolders } from '#assize/client/profile/profile';
import { schema } from '#assize/client/settings/schema';
import { Driver } from './driver.js';
import { testGraphics } from './graphics.js';

/** Nothing listens there, so a test that gives no list of its own never reaches the public one. */
const NO_SERVER_LIST = 'http://127.0.0.1:9';

/**
 * The whole client without a window, driven by label. With `pixels` it draws for real, off-screen.
 * `opened`, `flashes` and `quits` record what it asked of the desktop.
 */
export async function startApp(t, options = {}) {
  const { width = 1280, height = 800, pixels = false, bases = [], master = NO_SERVER_LIST } = options;
  const profile = options.profile ?? (await mkdtemp(join(tmpdir(), 'assize-test-')));
  const metrics = { width, height, pixelWidth: width, pixelHeight: height };
  const graphics = await testGraphics(pixels);
  const record = { opened: [], flashes: 0, quits: 0, redraws: 0, clipboard: '' };
  const desktop = {
    focused: true,
    fullscreen: false,
    frames: 0,
    setFullscreen: (fullscreen) => (desktop.fullscreen = fullscreen),
    flash: () => record.flashes++,
    open: async (url) => record.opened.push(url.href),
    quit: () => record.quits++,
    fault: (error) => {
      throw error;
    },
  };
  const audioDevices = options.audioDevices ?? { names: () => [], open: () => undefined };
  const { services, screen } = await createApp(
    {
      folders: profileFolders(profile),
      desktop,
      graphics,
      audioDevices,
      keychain: options.keychain,
      redraw: () => record.redraws++,
      repaint: () => undefined,
    },
    { read: () => record.clipboard, write: (text) => (record.clipboard = text) },
    { bases, master },
  );
  services.settings.set(schema.network.proxyMode, 'none');

  const driver = new Driver(screen.ui, graphics, {
    input: (event) => screen.input(event),
    draw: (now) => {
      screen.pump();
      const changed = screen.draw(now, metrics);
      if (changed) desktop.frames++;
      return changed;
    },
  });
  let closing;
  const close = () => (closing ??= closeServices(services));
  t.teardown(async () => {
    await close();
    // A download that had just ended may still be on its way into the cache.
    if (!options.profile) await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  return Object.assign(driver, {
    services,
    screen,
    profile,
    record,
    close,
    /** Shows one panel as a tab of its own. */
    show(draw) {
      services.tabs.open({ title: 'Test', icon: '', draw, close() {} });
      driver.frame();
    },
    resize(w, h) {
      Object.assign(metrics, { width: w, height: h, pixelWidth: w, pixelHeight: h });
      driver.frame();
    },
  });
}
