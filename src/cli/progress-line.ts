import { Alarm, type Clock, systemClock } from '../common/clock.js';

const CLEAR = '\r\x1b[K';

/** Quick work shows nothing. */
const FIRST_MS = 1000;
const EVERY_MS = { terminal: 100, log: 5000 };

/** A terminal gets one line that changes and is then cleared. A log gets a line now and then. */
export class ProgressLine {
  readonly #alarm: Alarm;

  /** `text` is shown as it stands each time, so that a long step is not taken for a hang. */
  constructor(
    public text: string,
    private readonly output: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
    clock: Clock = systemClock,
  ) {
    this.#alarm = new Alarm(clock, () => {
      output.write(output.isTTY ? CLEAR + this.text : `${this.text}\n`);
      this.#alarm.setIn(output.isTTY ? EVERY_MS.terminal : EVERY_MS.log);
    });
    this.#alarm.setIn(FIRST_MS);
  }

  close(): void {
    this.#alarm.clear();
    if (this.output.isTTY) this.output.write(CLEAR);
  }
}
