// The programs under test, and what the system's accounting says of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { nameOf } from './content.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const MS_PER_TICK = 10;

const split = (direction, ratio, first, second) => ({ direction, ratio, first, second });
const tabs = (...panels) => ({ panels });
/** The usual panels, around a stage as large as AsyncAO's: 608 × 456 in a window of 1280 × 720. */
const ROOT = split(
  'row',
  0.5,
  split('column', 0.756, tabs('stage'), tabs('speak')),
  split(
    'row',
    0.5,
    split('column', 0.55, tabs('log'), tabs('ooc')),
    split('column', 0.5, tabs('evidence'), tabs('areas', 'music', 'players')),
  ),
);
const LAYOUT = { version: 1, entries: { courtroom: { root: ROOT, hidden: [] } } };

/** Each gives a command line. With `lobby`, Assize starts as a player would start it, and joins nothing. */
export const bareWindow = () => [process.execPath, here('bare-window.js')];

export function assize({ host, profile, lobby, width, height }) {
  if (!lobby) writeFileSync(join(profile, 'layout.json'), JSON.stringify(LAYOUT));
  return [
    process.execPath,
    ...(lobby ? [here('../../bin/assize.js')] : [here('probe.js'), `ws://${host}`]),
    ...['--profile', profile, '--master', `http://${host}/servers`, '--window', `${width}x${height}`],
  ];
}

export const peer =
  (template) =>
  ({ host, profile, width, height }) => {
    const values = { address: `ws://${host}`, character: nameOf(0), width, height, profile };
    const command = template.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
    return ['sh', '-c', `exec ${command}`];
  };

export class Running {
  #child;
  #exited;
  #errors = '';

  constructor([command, ...args], env) {
    this.probed = args[0] === here('probe.js');
    this.startedAt = performance.now();
    this.#child = spawn(command, args, {
      env,
      stdio: ['ignore', 'ignore', 'pipe', ...(this.probed ? ['ipc'] : [])],
    });
    this.#child.stderr.on('data', (text) => (this.#errors = (this.#errors + text).slice(-2000)));
    this.#exited = once(this.#child, 'exit');
  }

  get pid() {
    return this.#child.pid;
  }

  /** Gives the result of `work`, unless the program ends first. */
  during(work) {
    const early = this.#exited.then(([code, signal]) => {
      throw new Error(`The program under test ended early (${code ?? signal}).\n${this.#errors}`);
    });
    return Promise.race([work, early]);
  }

  /** Of all its threads, past and present. */
  cpuMs() {
    const fields = readFileSync(`/proc/${this.pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
  }

  /** The most that has been resident at once. */
  peakMiB() {
    return this.#statusMiB('VmHWM');
  }

  residentMiB() {
    return this.#statusMiB('VmRSS');
  }

  #statusMiB(field) {
    return RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${this.pid}/status`, 'utf8'))[1] / 1024;
  }

  /** What the probe has gathered since it was last asked; nothing for a program without one. */
  async probe(options = {}) {
    if (!this.probed) return undefined;
    this.#child.send(options);
    return (await once(this.#child, 'message'))[0];
  }

  async stop() {
    this.#child.kill();
    const insist = setTimeout(() => this.#child.kill('SIGKILL'), 5000);
    await this.#exited;
    clearTimeout(insist);
  }
}
