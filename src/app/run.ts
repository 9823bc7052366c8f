import { channel } from 'node:diagnostics_channel';
import { profileFolders } from '../client/profile/profile.js';
import { schema } from '../client/settings/schema.js';
import { systemClock } from '../common/clock.js';
import { createGraphics } from '../gfx/graphics.js';
import { Presenter } from '../gfx/presenter.js';
import { heapTrimmer, returnLargeBlocksToTheSystem } from '../platform/allocator.js';
import { loadAudioDevices } from '../platform/audio-device.js';
import { systemKeychain } from '../platform/keychain.js';
import type { SdlWindow } from '../platform/native/sdl-types.js';
import { openExternal } from '../platform/open-link.js';
import { askedToEnd } from '../platform/signals.js';
import { windowsAnnouncer } from '../platform/win32/announce.js';
import { openWindow, type WindowSize } from '../platform/window.js';
import { askToQuit } from '../screens/shared/window/leaving.js';
import type { Desktop } from '../screens/shared/window/services.js';
import type { InputEvent } from '../ui/input.js';
import type { Cursor } from '../ui/widget.js';
import { createApp, type App, type AppOptions } from './app.js';
import { faultReporter } from './faults.js';
import { FrameLoop, type Presence } from './frame-loop.js';
import { closeServices } from './services.js';
import { loadIcon, showIcon } from './window-icon.js';
import { listenForComposition, listenForInput } from './window-input.js';
import { WindowMemory } from './window-memory.js';

/** The phases of each frame, for the benchmark. Publishing does nothing while nobody listens. */
const frameChannel = channel('assize:frame');

export interface RunOptions extends AppOptions {
  readonly profile?: string;
  readonly size?: WindowSize;
  /** Turns on the speaking of everything, which then stays on. */
  readonly speak?: boolean;
  /** Called once the window is up, to open what the command line asked for. */
  readonly opening?: (app: App) => Promise<void> | void;
}

/** Runs the client in a window. Resolves when the player has quit and everything is saved. */
export async function runWindow(options: RunOptions): Promise<void> {
  returnLargeBlocksToTheSystem();
  const trimSoon = heapTrimmer();
  process.on('worker', (worker) => worker.once('exit', trimSoon));
  const icon = loadIcon().catch(() => undefined);
  const folders = profileFolders(options.profile);
  const memory = new WindowMemory(folders.config);
  const { window, sdl, poll, waitForEvents } = await openWindow(
    'Assize',
    options.size,
    await memory.recall(),
  );
  // A size from the command line is for this run alone.
  if (!options.size) memory.follow(window);
  let frames = 0;
  let cursor: Cursor = 'arrow';

  const loop: FrameLoop = new FrameLoop(systemClock, {
    poll,
    // An input method's choice does not come by the window's connection.
    get waitForEvents() {
      return screen.ui.composition.preedit ? undefined : waitForEvents;
    },
    presence: () => presenceOf(window),
    pump: () => presenter.ready && screen.pump(),
    caps: () => ({
      active: services.settings.get(schema.speed.activeRate),
      idle: services.settings.get(schema.speed.idleRate),
      background: services.settings.get(schema.speed.backgroundRate),
    }),
    draw(now, timed) {
      if (!presenter.ready) return Infinity;
      frameChannel.publish({ phase: 'begin' });
      const changed = screen.draw(now, window, timed);
      frameChannel.publish({ phase: 'built' });
      const shown = presenter.show(changed);
      if (shown) frames += 1;
      frameChannel.publish({ phase: 'end', drawCalls: shown ? graphics.surface.drawCalls : undefined });
      followCaret();
      trimSoon();
      if (cursor !== screen.ui.cursor) sdl.mouse.setCursor((cursor = screen.ui.cursor));
      const { waitUntil = now } = screen;
      return waitUntil > now ? loop.postpone(waitUntil) : screen.ui.nextFrame;
    },
  });

  let quit = (): void => undefined;
  const quitting = new Promise<void>((resolve) => (quit = resolve));
  const desktop: Desktop = {
    get focused() {
      return window.focused;
    },
    get fullscreen() {
      return window.fullscreen;
    },
    get frames() {
      return frames;
    },
    setFullscreen: (fullscreen) => window.setFullscreen(fullscreen),
    flash: () => window.flash(true),
    open: openExternal,
    announce: process.platform === 'win32' ? windowsAnnouncer() : undefined,
    fault: (error) => report(error),
    quit,
  };

  const graphics = await createGraphics(loop.wake, window.native);
  const presenter = new Presenter(graphics, window.native, loop.wake);
  const audioDevices = await loadAudioDevices();
  const app = await createApp(
    {
      folders,
      desktop,
      graphics,
      audioDevices,
      keychain: systemKeychain(),
      redraw: loop.wake,
      repaint: loop.repaint,
    },
    { read: () => sdl.clipboard.text, write: (text) => sdl.clipboard.setText(text) },
    options,
  );
  const { services, screen } = app;
  if (options.speak) services.settings.set(schema.access.speech, true);
  const report = faultReporter(services);

  const input = (event: InputEvent): void => {
    screen.input(event);
    loop.noteInput();
  };
  listenForInput(window, screen, input);
  const followCaret = listenForComposition(screen, input);
  for (const type of ['resize', 'expose', 'restore'] as const) window.on(type, () => presenter.expose());
  // On Windows it is the polls that move a dragged window, so they must come as often as after a key.
  for (const type of ['move', 'resize'] as const) window.on(type, () => loop.noteInput());
  window.on('dropFile', ({ file }) => {
    import('../screens/pages/settings/dropped.js')
      .then(({ openDropped }) => openDropped(services, file))
      .catch(report);
  });
  window.on('beforeClose', ({ prevent }) => {
    prevent();
    askToQuit(services);
  });
  void askedToEnd().then(quit);
  process.on('uncaughtException', report);

  loop.start();
  icon.then((loaded) => loaded && showIcon(window, loaded)).catch(report);
  try {
    await options.opening?.(app);
    await quitting;
  } finally {
    loop.stop();
    await Promise.all([closeServices(services), memory.close()]);
    process.off('uncaughtException', report);
  }
}

function presenceOf(window: SdlWindow): Presence {
  if (!window.visible) return 'hidden';
  return window.focused || window.hovered ? 'focused' : 'background';
}
