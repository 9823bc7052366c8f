import { setTimeout as sleep } from 'node:timers/promises';
import { enqueue } from '#assize/ui/input';
import { runFrame } from '#assize/ui/run-frame';
import { createTheme, palettes } from '#assize/ui/theme';
import { Ui } from '#assize/ui/ui';
import { testGraphics } from './graphics.js';

const PLAIN = { ctrl: false, alt: false, shift: false };

/** Uses an interface as a player would. A label is a string or a RegExp, and the topmost match wins. */
export class Driver {
  /** Added to the clock that frames are drawn at. */
  skipped = 0;
  #surface;

  constructor(ui, graphics, surface) {
    this.ui = ui;
    this.graphics = graphics;
    this.#surface = surface;
  }

  /** Draws one frame, and returns whether the picture changed. */
  frame() {
    return this.#surface.draw(performance.now() + this.skipped);
  }

  send(...events) {
    for (const event of events) {
      this.#surface.input(event);
      this.frame();
    }
  }

  /** The widgets with this label that can be seen, controls after plain text and upper layers last. */
  all(label, role) {
    this.frame();
    const named = (text) => (label instanceof RegExp ? label.test(text) : text === label);
    const inert = (widget) => Number(['text', 'surface', 'list', 'scroll'].includes(widget.role));
    return this.ui.widgets
      .filter((it) => named(it.label) && (!role || it.role === role) && it.visible.w > 0 && it.visible.h > 0)
      .sort((a, b) => a.layer - b.layer || inert(b) - inert(a));
  }

  has(label, role) {
    return this.all(label, role).length > 0;
  }

  find(label, role) {
    const widget = this.all(label, role).at(-1);
    if (widget) return widget;
    throw new Error(
      `No "${label}" among: ${[...new Set(this.ui.widgets.map((it) => it.label))].join(' | ')}`,
    );
  }

  /** Draws frames until the label shows, or until a function gives something truthy. */
  async until(wanted, timeout = 30_000) {
    const check = typeof wanted === 'function' ? wanted : () => this.all(wanted).at(-1);
    for (const end = performance.now() + timeout; performance.now() < end; await sleep(15)) {
      this.frame();
      const result = await check();
      if (result) return result;
    }
    if (typeof wanted !== 'function') return this.find(wanted);
    throw new Error(`Timed out waiting for ${wanted}`);
  }

  /** `target` is a label, a widget or a point. */
  hover(target) {
    const found = typeof target === 'string' || target instanceof RegExp ? this.find(target) : target;
    const { x, y, w = 0, h = 0 } = found.visible ?? found;
    const at = { x: x + w / 2, y: y + h / 2 };
    this.send({ type: 'move', ...at });
    return at;
  }

  click(target, { button = 'left', count = 1, ...modifiers } = {}) {
    const event = { ...this.hover(target), button, ...PLAIN, ...modifiers };
    // A fresh click must not count as the second half of the last one.
    this.ui.pointer.clicks = 0;
    for (let done = 0; done < count; done++) {
      this.#surface.input({ type: 'down', ...event });
      this.#surface.input({ type: 'up', ...event });
    }
    this.frame();
  }

  drag(from, to) {
    const start = this.hover(from);
    this.ui.pointer.clicks = 0;
    this.send({ type: 'down', button: 'left', ...start, ...PLAIN });
    this.send({ type: 'up', button: 'left', ...this.hover(to), ...PLAIN });
  }

  wheel(target, dy, modifiers) {
    this.send({ type: 'wheel', dx: 0, dy, ...this.hover(target), ...PLAIN, ...modifiers });
  }

  /** Each chord is spelt like `ctrl+shift+z`. */
  key(...chords) {
    for (const chord of chords) {
      const held = (name) => chord.includes(`${name}+`);
      const key = chord.replace(/^((ctrl|alt|shift)\+)+/, '');
      this.send({ type: 'key', key, ctrl: held('ctrl'), alt: held('alt'), shift: held('shift') });
    }
  }

  type(text) {
    this.send({ type: 'text', text });
  }

  /** Replaces the text of a field. */
  fill(label, text) {
    this.click(this.find(label, 'field'));
    this.key('ctrl+a', 'backspace');
    this.type(text);
  }

  /** The label of the widget that has the keyboard. */
  get focused() {
    return this.ui.widgets.find(({ id }) => id === this.ui.focus.id)?.label;
  }

  /** Saves the picture as a PNG. It needs `pixels`. */
  async screenshot(path) {
    this.frame();
    const { default: sharp } = await import('sharp');
    const { width, height, data } = this.graphics.surface.read();
    await sharp(data, { raw: { width, height, channels: 4 } }).toFile(path);
  }
}

/** Drives widgets that need no services. `draw` gets the Ui. */
export async function startKit(draw, { width = 800, height = 600, scale = 1, pixels = false } = {}) {
  const graphics = await testGraphics(pixels);
  const clipboard = { text: '', read: () => clipboard.text, write: (text) => (clipboard.text = text) };
  const ui = new Ui(graphics.painter, createTheme(palettes.dark), clipboard);
  const size = [width * scale, height * scale, scale];
  const queue = [];
  const driver = new Driver(ui, graphics, {
    input: (event) => enqueue(queue, event),
    draw: (now) => {
      graphics.uploads.flush();
      graphics.begin(...size);
      runFrame(
        ui,
        queue,
        now,
        () => graphics.painter.reset(...size),
        () => draw(ui),
      );
      return graphics.end(ui.theme.color.window);
    },
  });
  driver.frame();
  return Object.assign(driver, { clipboard });
}
