// An Xvfb whose screen is a file, so that watching it costs the client nothing.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { binOf } from './marks.js';

export const [WIDTH, HEIGHT] = [1280, 720];
/** A census takes one pixel from each cell of this size. */
const CELL = { width: 8, height: 16 };
const POLL_MS = 2;

export class Display {
  #xvfb;
  #file;
  #start;
  #row;
  #census = new Uint16Array(4096);

  static async start(folder, width = WIDTH, height = HEIGHT) {
    const screen = ['-screen', '0', `${width}x${height}x24`, '-fbdir', folder];
    const xvfb = spawn('Xvfb', ['-displayfd', '1', ...screen, '-nolisten', 'tcp', '-noreset', '-nocursor'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const kill = () => xvfb.kill();
    process.once('exit', kill);
    xvfb.once('exit', () => process.off('exit', kill));
    const [number] = await Promise.race([once(xvfb.stdout, 'data'), once(xvfb, 'exit').then(() => [])]);
    if (!number) throw new Error('Xvfb did not start. To see why, run: assize doctor');
    return new Display(xvfb, `:${String(number).trim()}`, join(folder, 'Xvfb_screen0'), width, height);
  }

  constructor(xvfb, name, path, width, height) {
    Object.assign(this, { width, height });
    this.#row = Buffer.alloc(width * 4);
    this.#xvfb = xvfb;
    this.env = { ...process.env, DISPLAY: name, SDL_AUDIODRIVER: 'dummy' };
    this.#file = openSync(path);
    // The XWD format: a header that gives its own size, 12 bytes for each colour, then the pixels as BGRX.
    readSync(this.#file, this.#row, 0, 100, 0);
    this.#start = this.#row.readUInt32BE(0) + 12 * this.#row.readUInt32BE(76);
  }

  pixels(into = Buffer.alloc(this.#row.length * this.height)) {
    readSync(this.#file, into, 0, into.length, this.#start);
    return into;
  }

  /** How many sampled pixels fall in each colour bin. The next census overwrites it. */
  census() {
    const row = this.#row;
    this.#census.fill(0);
    for (let y = CELL.height / 2; y < this.height; y += CELL.height) {
      readSync(this.#file, row, 0, row.length, this.#start + y * row.length);
      for (let at = 0; at < row.length; at += CELL.width * 4) {
        this.#census[binOf(row[at + 2], row[at + 1], row[at])]++;
      }
    }
    return this.#census;
  }

  /** How many rows of the screen hold a run of this colour. */
  heightOf(mark) {
    const pixels = this.pixels();
    const rows = new Uint16Array(this.height);
    for (let at = 0; at < pixels.length; at += 4) {
      if (binOf(pixels[at + 2], pixels[at + 1], pixels[at]) === mark)
        rows[Math.floor(at / this.#row.length)]++;
    }
    return rows.filter((count) => count > 32).length;
  }

  /** The time at which `test` first passed, or NaN if it did not within the limit. */
  async when(test, limitMs = 10_000) {
    const end = performance.now() + limitMs;
    while (performance.now() < end) {
      if (test(this.census())) return performance.now();
      await sleep(POLL_MS);
    }
    return NaN;
  }

  /** Each change in what `read` gives, as `{ value, at }`, until `done` accepts the list or the limit passes. */
  async changes(read, limitMs, done = () => false) {
    const changes = [];
    await this.when((census) => {
      const value = read(census);
      if (value !== undefined && value !== changes.at(-1)?.value)
        changes.push({ value, at: performance.now() });
      return done(changes);
    }, limitMs);
    return changes;
  }

  async xdotool(...args) {
    await promisify(execFile)('xdotool', args.map(String), { env: this.env, timeout: 60_000 });
  }

  /** Returns when the key went down. xdotool is started first, so that its start-up is not counted. */
  async press(key) {
    const xdotool = spawn('xdotool', ['-'], { env: this.env, stdio: ['pipe', 'ignore', 'ignore'] });
    await sleep(300);
    xdotool.stdin.end(`key --delay 0 ${key}\n`);
    return performance.now();
  }

  async stop() {
    closeSync(this.#file);
    if (this.#xvfb.kill()) await once(this.#xvfb, 'exit');
  }
}
