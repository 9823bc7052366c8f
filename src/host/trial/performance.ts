import { BANNER_MS } from '../../case/banners.js';
import { type Case, isSpoken, type Line } from '../../case/case.js';
import { textOf } from '../../case/message.js';
import { lastCue } from '../../case/showing.js';
import { blocksOnPreanim, type IcMessage } from '../../protocol/ic-message.js';
import { BANNERS } from '../../protocol/shared-packets.js';
import type { Area } from '../game/area.js';
import type { CaseRecord } from './case-record.js';
import type { Company } from './company.js';

/** A little over what clients take at their default settings. */
const CHARACTER_MS = 46;
const SHOUT_MS = 800;
const PREANIM_MS = 900;
/** Finished text stays up this long. A player needs less for their own. */
const READING_MS = { cast: 1400, player: 600 };

function playingTime(message: IcMessage): number {
  const opening = (message.shout ? SHOUT_MS : 0) + (blocksOnPreanim(message) ? PREANIM_MS : 0);
  return opening + message.text.length * CHARACTER_MS;
}

/** Plays lines to an area at reading pace. A timer runs only while a line is waiting its turn. */
export class Performance {
  #queue: Line[] = [];
  /** The player's own line, while it is waited for. */
  #owed: Line | undefined;
  #awaitsReply = false;
  #quietAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly area: Area,
    private readonly value: Case,
    private readonly company: Company,
    private readonly record: CaseRecord,
  ) {}

  /** Whether there is more to play, now or after a reply. */
  get underWay(): boolean {
    return this.#queue.length > 0;
  }

  get awaitsReply(): boolean {
    return this.#awaitsReply;
  }

  /** Replaces whatever was still to come. */
  play(lines: readonly Line[]): void {
    this.#queue = [...lines];
    this.#owed = undefined;
    this.#awaitsReply = false;
    this.#schedule();
  }

  /** Leaves room for a player's line, which also ends a wait for one. */
  yieldTo(message: IcMessage): void {
    this.#hold(playingTime(message) + READING_MS.player);
    if (this.#owed) this.record.follow(this.#owed);
    this.#owed = undefined;
    this.#awaitsReply = false;
    this.#schedule();
  }

  /** Sets the court as it stands once these lines have been played. */
  setScene(played: readonly Line[]): void {
    this.record.reset(played);
    this.#setStage(lastCue(played, 'background') || this.value.background, lastCue(played, 'music'));
  }

  #setStage(background: string, music: string): void {
    const { area } = this;
    if (background !== '' && background !== area.background) {
      area.background = background;
      area.send(...area.backgroundPackets());
    }
    if (music !== '') area.play(music);
  }

  #hold(ms: number): void {
    this.#quietAt = performance.now() + (ms * this.value.pace) / 100;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const [next] = this.#queue;
    if (!next || this.#awaitsReply) return;
    this.#timer = setTimeout(
      () => {
        this.#queue.shift();
        this.#perform(next);
        this.#schedule();
      },
      Math.max(0, this.#quietAt - performance.now()),
    );
  }

  #perform(line: Line): void {
    const { area, company, record } = this;
    this.#setStage(line.background, line.music);
    if (line.banner) {
      area.send({ type: 'RT', ...BANNERS[line.banner] });
      this.#hold(BANNER_MS[line.banner]);
    }
    if (company.isPlayers(line)) {
      this.#owed = line;
      record.follow({ ...line, shows: '' });
      const prompt = `Your line${line.shows && `, with ${line.shows}`}: ${textOf(line, company.counsel)}`;
      for (const player of area.players) if (company.roleOf(player)) player.tell(prompt);
    } else {
      record.follow(line);
      if (isSpoken(line)) this.#speak(line);
    }
    if (line.tip) area.announce(line.tip);
    this.#awaitsReply = line.waits || this.#owed !== undefined;
  }

  #speak(line: Line): void {
    const message = this.company.message(line, (name) => this.record.positionOf(name));
    this.area.speak(message);
    this.#hold(playingTime(message) + READING_MS.cast);
  }
}
