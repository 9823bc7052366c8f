import { countUpTo } from '../../content/demo.js';
import type { Logs, Transcript } from './transcript.js';

/** Hands out each entry of a transcript once, as playing gets to it, for those who listen rather than read. */
export class Commentary {
  #ic: number;
  #ooc: number;

  /** It starts with what comes after `time`, which the survey must have reached. */
  constructor(
    private readonly transcript: Transcript,
    time: number,
  ) {
    const next = transcript.ic.findIndex(({ shownAt }) => shownAt > time);
    this.#ic = next < 0 ? transcript.ic.length : next;
    this.#ooc = countUpTo(transcript.oocTimes, time);
  }

  /** A verdict waits for the lines before it to take the stage. */
  upTo(time: number): Logs {
    const { ic, ooc, oocTimes } = this.transcript;
    const from = { ic: this.#ic, ooc: this.#ooc };
    while ((ic[this.#ic]?.shownAt ?? Infinity) <= time) this.#ic++;
    this.#ooc = countUpTo(oocTimes, time);
    return { ic: ic.slice(from.ic, this.#ic).map(({ entry }) => entry), ooc: ooc.slice(from.ooc, this.#ooc) };
  }
}
