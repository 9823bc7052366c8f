import type { AudioDevice, AudioDevices } from '../platform/audio-device.js';
import { type ErrorListener, Mixer } from './mixer.js';
import { SAMPLE_RATE, toFrames } from './pcm.js';

/** The device takes this many frames from the queue at a time. */
const PERIOD = 1024;
/** Every sound is heard this long after its time, which covers the drift and a cue handed over 10 ms late. */
const LATENCY = toFrames(45);
/** The queue is short just after a change, when more are likely, and grows while nothing changes. */
const SHORTEST_QUEUE = toFrames(250);
const LONGEST_QUEUE = toFrames(2000);
/** The device moves in periods, so it may seem this far from our clock. Any more is drift, and pulls ours along. */
const MAX_DRIFT = PERIOD;
/** Silence is queued this long after the last sound, since restarting between two blips would shift the second. */
const RUN_ON = toFrames(1000);
/** A paused device still wakes its thread, but opening one is slow, so it is closed only after a while. */
const CLOSE_AFTER_MS = 8000;
const LOOK_AGAIN_MS = 2000;

/**
 * Keeps a device's queue filled far ahead. When the mix changes within what is queued, the queue is replaced
 * from where the device has got to, so a long queue adds no delay.
 */
export class LiveOutput {
  readonly mixer: Mixer;
  readonly #devices: AudioDevices;
  readonly #now: () => number;
  #device: AudioDevice | undefined;
  #chosen: string | undefined;
  #lookedAt = -Infinity;
  /** Frames to add to the clock to get the device's position. */
  #skew = 0;
  /** The frame after the last one queued, while the device is playing. */
  #queuedTo: number | undefined;
  #changedFrom = Infinity;
  #lastRewrite = 0;
  #soundsUntil = -Infinity;
  #pumpQueued = false;
  #timer: NodeJS.Timeout | undefined;
  #buffer = new Float32Array(0);

  constructor(devices: AudioDevices, onError: ErrorListener, now = () => performance.now()) {
    this.#devices = devices;
    this.#now = now;
    this.mixer = new Mixer(
      {
        frameAt: (ms) => toFrames(ms) + this.#skew + LATENCY,
        reachable: (frame) => {
          const position = this.#position();
          return frame >= position ? frame : position + PERIOD;
        },
        changed: (frame) => {
          this.#changed(frame);
        },
      },
      onError,
    );
  }

  deviceNames(): string[] {
    return this.#devices.names();
  }

  /** No name means the system's default, which also stands in while the chosen device is unplugged. */
  chooseDevice(name: string | undefined): void {
    if (name === this.#chosen) return;
    this.#chosen = name;
    this.#closeDevice();
    this.#pump();
  }

  close(): void {
    this.mixer.close();
    this.#soundsUntil = -Infinity;
    clearTimeout(this.#timer);
    this.#closeDevice();
  }

  #clock(): number {
    return toFrames(this.#now()) + this.#skew;
  }

  /** The first frame that the device has not taken yet. */
  #position(): number {
    if (this.#queuedTo === undefined || !this.#device?.connected) return this.#clock();
    return this.#queuedTo - this.#device.queuedFrames;
  }

  #changed(frame: number): void {
    if (this.#queuedTo !== undefined && frame >= this.#queuedTo) return;
    this.#changedFrom = Math.min(this.#changedFrom, frame);
    if (this.#pumpQueued) return;
    this.#pumpQueued = true;
    setImmediate(() => {
      this.#pumpQueued = false;
      this.#pump();
    });
  }

  #pump(): void {
    clearTimeout(this.#timer);
    this.#soundsUntil = Math.max(Math.min(this.#soundsUntil, this.#position()), this.mixer.end);
    const sounding = this.#position() < this.#soundsUntil + RUN_ON;
    if (sounding) this.#findDevice();
    const position = this.#position();
    const drift = position - this.#clock();
    this.#skew += drift - Math.max(-MAX_DRIFT, Math.min(MAX_DRIFT, drift));
    this.mixer.release(position);
    if (!sounding) {
      this.#rest();
      return;
    }
    // With no device the sounds still run their course, so that one plugged in later joins at the right place.
    const waitMs = this.#device ? this.#fillQueue(this.#device, position) : LOOK_AGAIN_MS;
    this.#changedFrom = Infinity;
    this.#timer = setTimeout(() => {
      this.#pump();
    }, waitMs);
  }

  /** Returns how long the queue can be left alone. */
  #fillQueue(device: AudioDevice, position: number): number {
    const queuedTo = this.#queuedTo;
    const rewrite = queuedTo === undefined || this.#changedFrom < queuedTo;
    if (rewrite) this.#lastRewrite = position;
    const length = Math.min(LONGEST_QUEUE, SHORTEST_QUEUE + position - this.#lastRewrite);
    const from = rewrite ? position : queuedTo;
    const until = Math.max(from, position + length);
    const samples = this.#mix(from, until);
    if (rewrite) {
      // The device may have moved on while this was being mixed.
      const taken = queuedTo === undefined ? 0 : queuedTo - device.queuedFrames - from;
      device.replaceQueue(samples.subarray(Math.max(0, taken) * 2));
    } else {
      device.enqueue(samples);
    }
    this.#queuedTo = until;
    if (queuedTo === undefined) device.setPlaying(true);
    return (length / 2 / SAMPLE_RATE) * 1000;
  }

  #mix(from: number, until: number): Float32Array {
    const size = (until - from) * 2;
    if (this.#buffer.length < size) this.#buffer = new Float32Array(LONGEST_QUEUE * 2);
    const samples = this.#buffer.subarray(0, size);
    this.mixer.render(samples, from);
    return samples;
  }

  #findDevice(): void {
    if (this.#device?.connected === false) this.#closeDevice();
    if (this.#device && this.#device.name === this.#chosen) return;
    if (this.#now() - this.#lookedAt < LOOK_AGAIN_MS) return;
    const position = this.#clock();
    const open = (name?: string): AudioDevice | undefined => this.#devices.open(name, SAMPLE_RATE, PERIOD);
    const isPresent = this.#chosen !== undefined && this.#devices.names().includes(this.#chosen);
    const device = (isPresent ? open(this.#chosen) : undefined) ?? this.#device ?? open();
    if (device !== this.#device) {
      this.#closeDevice();
      this.#device = device;
      // Opening takes time, in which the sound that asked for it must not go by.
      this.#skew += position - this.#clock();
    }
    this.#lookedAt = this.#now();
  }

  #rest(): void {
    this.#queuedTo = undefined;
    if (!this.#device) return;
    if (this.#device.connected) this.#device.setPlaying(false);
    this.#timer = setTimeout(() => {
      this.#closeDevice();
    }, CLOSE_AFTER_MS).unref();
  }

  #closeDevice(): void {
    this.#device?.close();
    this.#device = undefined;
    this.#queuedTo = undefined;
    this.#lookedAt = -Infinity;
  }
}
