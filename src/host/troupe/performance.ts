import { BANNER_MS } from '../../case/banners.js';
import { isSpoken, type Line } from '../../case/case.js';
import { textOf } from '../../case/message.js';
import { blocksOnPreanim, type IcMessage } from '../../protocol/ic-message.js';
import { BANNERS } from '../../protocol/shared-packets.js';
import type { Stage } from './stage.js';
import type { Troupe } from './troupe.js';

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

/** A function is called once the line before it has had its time. */
export type Beat = Line | (() => void);

/** Plays lines to a stage at reading pace. A timer runs only while a line is waiting its turn. */
export class Performance {
  /** Called whenever it starts or stops waiting for a player. */
  moved: (() => void) | undefined;
  #queue: Beat[] = [];
  /** The player's own line, while it is waited for. */
  #owed: Line | undefined;
  #awaitsReply = false;
  #quietAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly troupe: Pick<Troupe, 'area' | 'value' | 'company' | 'record'>,
    private readonly stage: Stage,
  ) {}

  /** Whether there is more to play, now or after a reply. */
  get underWay(): boolean {
    return this.#queue.length > 0;
  }

  get backlog(): number {
    return this.#queue.length;
  }

  get awaitsReply(): boolean {
    return this.#awaitsReply;
  }

  /** Replaces whatever was still to come. */
  play(lines: readonly Beat[]): void {
    this.#queue = [...lines];
    this.#owed = undefined;
    this.#awaitsReply = false;
    this.#schedule();
  }

  add(lines: readonly Beat[]): void {
    this.#queue.push(...lines);
    this.#schedule();
  }

  /** Leaves room for a player's line, which also ends a wait for one. Without a line, it goes on at once. */
  yieldTo(message?: IcMessage): void {
    this.#hold(message ? playingTime(message) + READING_MS.player : 0);
    if (this.#owed) this.stage.follow(this.#owed);
    this.#owed = undefined;
    this.#awaitsReply = false;
    this.#schedule();
  }

  #hold(ms: number): void {
    this.#quietAt = performance.now() + (ms * this.troupe.value.pace) / 100;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    this.moved?.();
    const [next] = this.#queue;
    if (!next || this.#awaitsReply) return;
    this.#timer = setTimeout(
      () => {
        this.#queue.shift();
        if (typeof next === 'function') next();
        else this.#perform(next);
        this.#schedule();
      },
      Math.max(0, this.#quietAt - performance.now()),
    );
  }

  #perform(line: Line): void {
    const { stage } = this;
    const { area, company } = this.troupe;
    stage.set(line.background, line.music);
    if (line.banner) {
      stage.send({ type: 'RT', ...BANNERS[line.banner] });
      this.#hold(BANNER_MS[line.banner]);
    }
    if (company.isPlayers(line)) {
      this.#owed = line;
      stage.follow({ ...line, shows: '' });
      const prompt = `Your line${line.shows && `, with ${line.shows}`}: ${textOf(line, company.counsel)}`;
      for (const player of area.players) if (company.roleOf(player)) player.tell(prompt);
    } else {
      stage.follow(line);
      if (isSpoken(line)) this.#speak(line);
    }
    if (line.tip) stage.tip(line.tip);
    this.#awaitsReply = line.waits || this.#owed !== undefined;
  }

  #speak(line: Line): void {
    const { company, record } = this.troupe;
    const message = company.message(line, (name) => record.positionOf(name));
    this.stage.speak(message);
    this.#hold(playingTime(message) + READING_MS.cast);
  }
}
