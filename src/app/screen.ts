import { schema } from '../client/settings/schema.js';
import type { WindowFeature } from '../screens/shared/window/feature.js';
import type { Services } from '../screens/shared/window/services.js';
import { drawShell } from '../screens/shell/shell.js';
import { enqueue, type InputEvent } from '../ui/input.js';
import { runFrame } from '../ui/run-frame.js';
import { createTheme, palettes } from '../ui/theme.js';
import { Ui, type Clipboard } from '../ui/ui.js';

export interface WindowMetrics {
  readonly width: number;
  readonly height: number;
  readonly pixelWidth: number;
  readonly pixelHeight: number;
}

/** The interface is shrunk, whatever size was asked for, rather than laid out in less room than this. */
const LEAST = { width: 800, height: 560 };

/** How long the last picture stays up, rather than show a new message with the old speaker. */
const WAIT_FOR_DECODE_MS = 50;

/** Turns waiting input and the state of the screens into a picture. It knows nothing of SDL or of pacing. */
export class Screen {
  readonly ui: Ui;
  /** Window units to the point, as last drawn. */
  zoom = 1;
  /** While this lies ahead, frames are held back for a picture that is being decoded. */
  waitUntil: number | undefined;
  readonly #queue: InputEvent[] = [];
  /** The size of the last whole layout, unless a fault cut it short. */
  #laidOut: Pick<WindowMetrics, 'pixelWidth' | 'pixelHeight'> | undefined;

  constructor(
    private readonly services: Services,
    clipboard: Clipboard,
    private readonly features: readonly WindowFeature[],
  ) {
    this.ui = new Ui(services.graphics.painter, createTheme(palettes.dark), clipboard);
  }

  input(event: InputEvent): void {
    enqueue(this.#queue, event);
  }

  /** One budget of uploads and texture destruction. Returns whether a frame or more of it should follow. */
  pump(): boolean {
    const { gpu, uploads } = this.services.graphics;
    const uploaded = uploads.flush() > 0;
    return gpu.collect() || uploaded;
  }

  /**
   * Returns whether the picture changed. `ui.nextFrame` then says when it next will. `timed` is a promise that
   * nothing has changed since the last frame but the time, and what animations paint.
   */
  draw(now: number, metrics: WindowMetrics, timed = false): boolean {
    const { services, ui } = this;
    const { graphics } = services;
    if (timed && this.#layoutHolds(now, metrics)) this.#repaint(now);
    else this.#layOut(now, metrics);
    this.waitUntil = services.artStore.pass.imminent
      ? (this.waitUntil ?? now + WAIT_FOR_DECODE_MS)
      : undefined;
    if (this.waitUntil !== undefined && now < this.waitUntil) {
      ui.requestFrame(this.waitUntil);
      return false;
    }
    return graphics.end(ui.theme.color.window);
  }

  #layoutHolds(now: number, { pixelWidth, pixelHeight }: WindowMetrics): boolean {
    const { ui } = this;
    const laidOut = this.#laidOut;
    return (
      laidOut?.pixelWidth === pixelWidth &&
      laidOut.pixelHeight === pixelHeight &&
      this.waitUntil === undefined &&
      !ui.unsettled &&
      // Speech reads the words that a pass draws, those on the stage included.
      !ui.listener &&
      ui.motion.onlyAnimating(now)
    );
  }

  /** No pass runs, so widgets, their state, offered actions and the atlas all stay as the last one left them. */
  #repaint(now: number): void {
    this.services.artStore.tier.beginRepaint();
    this.ui.now = now;
    this.ui.motion.repaint(now);
  }

  #layOut(now: number, { width, height, pixelWidth, pixelHeight }: WindowMetrics): void {
    const { services, ui } = this;
    const { graphics } = services;
    const wanted = services.settings.get(schema.look.scale) / 100;
    this.zoom = Math.min(wanted, width / LEAST.width, height / LEAST.height);
    const scale = (this.zoom * pixelWidth) / width;

    this.#laidOut = undefined;
    services.artStore.beginFrame();
    graphics.begin(pixelWidth, pixelHeight, scale);
    const reset = (): void => graphics.painter.reset(pixelWidth, pixelHeight, scale);
    runFrame(ui, this.#queue, now, reset, () => drawShell(ui, services, this.features));
    if (services.settings.get(schema.look.scale) / 100 !== wanted) ui.requestFrame();
    this.#laidOut = { pixelWidth, pixelHeight };
  }
}
