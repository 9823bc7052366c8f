import { loadSdl } from './native/addons.js';
import type { SdlPlayback } from './native/sdl-types.js';

/** An open output that takes interleaved stereo floats. It starts paused. */
export interface AudioDevice {
  /** Absent for the system's default. */
  readonly name: string | undefined;
  /** False once unplugged, after which only `close` may be called. */
  readonly connected: boolean;
  readonly queuedFrames: number;
  enqueue(samples: Float32Array): void;
  replaceQueue(samples: Float32Array): void;
  setPlaying(playing: boolean): void;
  close(): void;
}

export interface AudioDevices {
  names(): string[];
  /** Gives nothing where there is no such device, or no sound at all. */
  open(name: string | undefined, rate: number, periodFrames: number): AudioDevice | undefined;
}

const FRAME_BYTES = 8;

const bytesOf = (samples: Float32Array): Buffer =>
  Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength);

/** Unplugging is read from `closed`, because any listener would make the binding poll every millisecond. */
function wrap(playback: SdlPlayback, name: string | undefined): AudioDevice {
  return {
    name,
    get connected() {
      return !playback.closed;
    },
    get queuedFrames() {
      return playback.queued / FRAME_BYTES;
    },
    enqueue(samples) {
      if (samples.length > 0) playback.enqueue(bytesOf(samples));
    },
    replaceQueue(samples) {
      const bytes = bytesOf(samples);
      playback.clearQueue();
      if (bytes.length > 0) playback.enqueue(bytes);
    },
    setPlaying(playing) {
      playback.play(playing);
    },
    close() {
      if (!playback.closed) playback.close();
    },
  };
}

export async function loadAudioDevices(): Promise<AudioDevices> {
  const { audio } = (await loadSdl()).sdl;
  return {
    names: () => audio.devices.filter(({ type }) => type === 'playback').map(({ name }) => name),
    open(name, frequency, buffered) {
      try {
        const options = { channels: 2, format: 'f32', frequency, buffered } as const;
        return wrap(audio.openDevice({ type: 'playback', name }, options), name);
      } catch {
        return undefined;
      }
    },
  };
}
