import type { Library } from '../../../assets/library.js';
import { BANNER_MS } from '../../../case/banners.js';
import type { Case, Line } from '../../../case/case.js';
import { charactersIn } from '../../../case/names.js';
import { stagePackets } from '../../../case/showing.js';
import type { Clock } from '../../../common/clock.js';
import type { ThemeChoice } from '../../../content/theme-chain.js';
import type { StageSettings } from '../../../court/stage/settings.js';
import { encodeServerPacket } from '../../../protocol/server-encode.js';
import { type Audience, Player } from '../../replay/player.js';
import { Survey } from '../../replay/survey.js';
import { loadStaging } from '../case-art.js';

/** Staging a line walks the whole case, so it waits for a gap between keys. */
const TYPING_PAUSE_MS = 100;

interface Wanted {
  readonly value: Case;
  readonly line: Line;
  readonly settings: StageSettings;
  readonly theme: ThemeChoice;
}

/** One line on the real stage, as a demo of that line alone. It rests where all its words show. */
export class LinePreview {
  /** The last line stays up until the next is ready. */
  player: Player | undefined;
  #rest = 0;
  #resting = true;
  #wanted: Wanted | undefined;

  constructor(
    private readonly library: Library,
    private readonly clock: Clock,
    private readonly audience: Audience,
  ) {}

  /** A line whose art is slow to come is dropped for any that is asked for after it. */
  async show(wanted: Wanted): Promise<void> {
    const { value, line, settings, theme } = wanted;
    const last = this.#wanted?.line;
    this.#wanted = wanted;
    if (last?.id === line.id && last.says !== line.says)
      await new Promise<void>((resolve) => this.clock.after(TYPING_PAUSE_MS, resolve));
    if (wanted !== this.#wanted) return;
    const staging = await loadStaging(this.library, value, charactersIn(value, [line]));
    if (wanted !== this.#wanted) return;
    const packets = stagePackets(value, line, staging).map(encodeServerPacket);
    const survey = new Survey({ packets, times: packets.map(() => 0) }, this.library, { settings, theme });
    await survey.extend();
    if (wanted !== this.#wanted) return;
    const [start] = survey.transcript.starts;
    this.player?.close();
    this.player = new Player(survey, this.clock, this.audience);
    this.#rest =
      start === undefined ? (line.banner ? BANNER_MS[line.banner] / 2 : 0) : survey.completionOf(start);
    this.#resting = true;
    this.player.seek(this.#rest);
    this.audience.changed();
  }

  play(): void {
    this.player?.seek(0);
    this.player?.setPlaying(true);
    this.#resting = false;
  }

  stop(): void {
    this.#resting = true;
    this.player?.setPlaying(false);
    this.player?.seek(this.#rest);
  }

  /** Call it before drawing, and when an asset arrives. */
  advance(): void {
    this.player?.advance();
    if (!this.#resting && !this.player?.playing) this.stop();
  }

  close(): void {
    this.#wanted = undefined;
    this.player?.close();
  }
}
