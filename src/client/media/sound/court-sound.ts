import type { TrackError } from '../../../assets/asset-types.js';
import type { Library } from '../../../assets/library.js';
import type { Mixer } from '../../../audio/mixer.js';
import type { SoundSource } from '../../../audio/source.js';
import type { Playing } from '../../../audio/voice.js';
import type { AssetRef } from '../../../content/asset-ref.js';
import type { Cue, MusicCue } from '../../../court/stage/cue.js';
import { clipOf, loopOf, trackOf } from './sources.js';

const FADE_IN_MS = 1000;
const FADE_OUT_MS = 4000;
/** Softens joining or leaving a track in the middle, as when changing tabs. */
const SWITCH_FADE_MS = 120;
/** An effect later than this would seem to belong to something else on the stage. */
const EFFECT_PATIENCE_MS = 700;

export interface CourtSoundOptions {
  /** A track is missing, failed, or is on a host the player has not allowed. After mending it, call `retryMusic`. */
  readonly onTrackError?: (error: TrackError, track: AssetRef) => void;
  /** The mixer's time for a time on the stage, where they differ, as in a replay. */
  readonly timeOf?: (stageTime: number) => number;
}

/** A cue that lasts. It is remembered while the tab is unheard, so that it can be taken up again. */
interface Standing<Kind> {
  readonly cue: Kind;
  playing?: Playing | undefined;
}

/** Plays one tab's cues, live or offline. Every time it is given is on the stage's clock. */
export class CourtSound {
  readonly #mixer: Mixer;
  readonly #library: Library;
  readonly #options: CourtSoundOptions;
  readonly #channels = new Map<MusicCue['channel'], Standing<MusicCue>>();
  #loop: Standing<{ readonly sound: AssetRef }> | undefined;
  #effects: Playing[] = [];
  /** Everything from the stage that may still be sounding, tracks that are fading out included. */
  #heard: Playing[] = [];
  #preview: Playing | undefined;
  #active = true;

  constructor(mixer: Mixer, library: Library, options: CourtSoundOptions = {}) {
    this.#mixer = mixer;
    this.#library = library;
    this.#options = options;
  }

  play(cues: readonly Cue[]): void {
    for (const cue of cues) this.#playCue(cue);
  }

  /** Only an active tab is heard. Its music comes back where it would have got to. */
  setActive(active: boolean, now: number): void {
    if (active === this.#active) return;
    this.#active = active;
    if (active) this.#resume(now);
    else this.#hush(now);
  }

  /** Drops everything and takes up what the stage says is ongoing: after a seek or a pause, or at an export's start. */
  restart(ongoing: readonly Cue[], now: number): void {
    const active = this.#active;
    this.stop(now);
    this.setActive(false, now);
    this.play(ongoing);
    this.setActive(active, now);
  }

  /** Silences and forgets everything, as when the tab closes. */
  stop(now: number): void {
    this.#hush(now);
    this.#channels.clear();
    this.#loop = undefined;
  }

  /** Tries again any track that could not be opened. */
  retryMusic(now: number): void {
    for (const channel of this.#channels.values()) {
      if (channel.playing?.finished) channel.playing = this.#startTrack(channel.cue, now);
    }
  }

  /** A callword or a mod call, which is heard whichever tab is active. */
  alert(sound: AssetRef, now: number): void {
    this.#mixer.play(clipOf(this.#library, sound, 'live'), { at: this.#timeOf(now), bus: 'interface' });
  }

  /** Lets a picker play an effect, a blip or a track, in place of the last one previewed. */
  preview(sound: AssetRef, now: number): void {
    this.stopPreview(now);
    const at = this.#timeOf(now);
    const bus = sound.kind === 'blip' ? 'blips' : 'effects';
    this.#preview =
      sound.kind === 'music'
        ? this.#mixer.stream(this.#track(sound), { at, bus: 'music' })
        : this.#mixer.play(clipOf(this.#library, sound, 'live'), { at, bus });
  }

  stopPreview(now: number): void {
    this.#preview?.stop(this.#timeOf(now));
  }

  #playCue(cue: Cue): void {
    const at = this.#timeOf(cue.at);
    switch (cue.kind) {
      case 'music':
        this.#changeTrack(cue);
        break;
      case 'loop':
        this.#stopLoop(at);
        this.#loop = { cue, playing: this.#startLoop(cue.sound, at) };
        break;
      case 'stop-loop':
        this.#stopLoop(at);
        break;
      case 'stop-sfx':
        this.#stopLoop(at);
        for (const effect of this.#effects.splice(0)) effect.stop(at);
        break;
      case 'sfx':
        if (this.#active) this.#startEffect(cue.sound, at);
        break;
      case 'blip':
        if (this.#active) this.#keep(this.#mixer.blip(clipOf(this.#library, cue.sound, 'live'), at));
        break;
      case 'prepare':
        if (this.#active) this.#mixer.preload(clipOf(this.#library, cue.sound, 'speculative'));
        break;
    }
  }

  #startEffect(sound: AssetRef, at: number): void {
    const clip = clipOf(this.#library, sound, 'live');
    const effect = this.#keep(this.#mixer.play(clip, { at, bus: 'effects', patienceMs: EFFECT_PATIENCE_MS }));
    this.#effects = [...this.#effects.filter(({ finished }) => !finished), effect];
  }

  #startLoop(sound: AssetRef, at: number): Playing | undefined {
    if (!this.#active) return undefined;
    return this.#keep(
      this.#mixer.play(clipOf(this.#library, sound, 'live'), { at, bus: 'effects', loop: true }),
    );
  }

  #stopLoop(at: number): void {
    this.#loop?.playing?.stop(at);
    this.#loop = undefined;
  }

  #changeTrack(cue: MusicCue): void {
    this.#channels.get(cue.channel)?.playing?.stop(this.#timeOf(cue.at), cue.fadeOut ? FADE_OUT_MS : 0);
    this.#channels.set(cue.channel, { cue, playing: this.#startTrack(cue, cue.at) });
  }

  #startTrack(cue: MusicCue, now: number): Playing | undefined {
    if (!this.#active || !cue.track) return undefined;
    const start = Math.max(now, cue.at);
    const elapsed = start - cue.at;
    const playing = this.#mixer.stream(this.#track(cue.track), {
      at: this.#timeOf(start),
      bus: cue.channel,
      loop: cue.loop ? loopOf(this.#library, cue.loopPoints) : undefined,
      offsetMs: start - cue.since,
      fadeInMs: Math.max(cue.fadeIn ? FADE_IN_MS - elapsed : 0, elapsed > 0 ? SWITCH_FADE_MS : 0),
    });
    return this.#keep(playing);
  }

  #track(track: AssetRef): SoundSource {
    return trackOf(this.#library, track, (error) => this.#options.onTrackError?.(error, track));
  }

  #resume(now: number): void {
    for (const channel of this.#channels.values()) channel.playing = this.#startTrack(channel.cue, now);
    if (this.#loop) this.#loop.playing = this.#startLoop(this.#loop.cue.sound, this.#timeOf(now));
  }

  #hush(now: number): void {
    this.stopPreview(now);
    for (const playing of this.#heard.splice(0)) playing.stop(this.#timeOf(now), SWITCH_FADE_MS);
  }

  #keep(playing: Playing): Playing {
    this.#heard = [...this.#heard.filter(({ finished }) => !finished), playing];
    return playing;
  }

  #timeOf(stageTime: number): number {
    return this.#options.timeOf?.(stageTime) ?? stageTime;
  }
}
