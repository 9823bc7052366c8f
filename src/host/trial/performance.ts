import { blocksOnPreanim, type IcMessage } from '../../protocol/ic-message.js';
import { BANNERS, type Evidence } from '../../protocol/shared-packets.js';
import type { Area } from '../game/area.js';
import { type Exhibit, exhibitOf } from '../game/evidence-table.js';
import { isPlayersSecret, SCRIPT_AUTHOR } from '../game/secrets.js';
import type { Actor } from './actor.js';
import type { Beat, Script } from './script.js';

/** A little over what clients take at their default settings. */
const CHARACTER_MS = 46;
const SHOUT_MS = 800;
const PREANIM_MS = 900;
/** Finished text stays up this long. A player needs less for their own. */
const READING_MS = { cast: 1400, player: 600 };

const BANNER_MS: Record<NonNullable<Beat['banner']>, number> = {
  testimony: 1700,
  'cross-examination': 1700,
  'not-guilty': 3200,
  guilty: 3200,
};

function playingTime(message: IcMessage): number {
  const opening = (message.shout ? SHOUT_MS : 0) + (blocksOnPreanim(message) ? PREANIM_MS : 0);
  return opening + message.text.length * CHARACTER_MS;
}

/** Plays beats to an area at reading pace. A timer runs only while a beat is waiting its turn. */
export class Performance {
  /** Stands in for `{name}` in the script. */
  counsel = '';
  #queue: Beat[] = [];
  #awaitsReply = false;
  #quietAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly area: Area,
    private readonly script: Script,
    private readonly actors: ReadonlyMap<string, Actor>,
  ) {}

  /** Whether there is more to play, now or after a reply. */
  get underWay(): boolean {
    return this.#queue.length > 0;
  }

  get awaitsReply(): boolean {
    return this.#awaitsReply;
  }

  /** Replaces whatever was still to come. */
  play(beats: readonly Beat[]): void {
    this.#queue = [...beats];
    this.#awaitsReply = false;
    this.#schedule();
  }

  /** Leaves room for a player's line, which also ends a wait for one. */
  yieldTo(message: IcMessage): void {
    this.#hold(playingTime(message) + READING_MS.player);
    this.#awaitsReply = false;
    this.#schedule();
  }

  /** Puts the opening evidence back, and keeps whatever players added themselves. */
  resetEvidence(): void {
    const { evidence } = this.script;
    const theirs = this.area.evidence.items.filter(
      (item) => isPlayersSecret(item) || !evidence.some(({ name }) => name === item.name),
    );
    this.#setEvidence([
      ...evidence.filter(({ later }) => !later).map((item) => this.#exhibit(item)),
      ...theirs,
    ]);
  }

  #exhibit(item: Evidence): Exhibit {
    return exhibitOf(item, this.area.evidence.mode === 'hidden' ? SCRIPT_AUTHOR : undefined);
  }

  #setEvidence(items: readonly Exhibit[]): void {
    // The next line may show the new item, so clients cannot wait for the disk.
    void this.area.evidence.change({ items });
    this.area.sendEvidence();
  }

  #hold(ms: number): void {
    this.#quietAt = performance.now() + (ms * this.script.pace) / 100;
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

  #perform(beat: Beat): void {
    const { area } = this;
    const positionOf = (wanted?: string): number =>
      area.evidence.items.findIndex((item) => item.name === wanted && !isPlayersSecret(item)) + 1;
    if (beat.music) area.play(beat.music);
    if (beat.banner) {
      area.send({ type: 'RT', ...BANNERS[beat.banner] });
      this.#hold(BANNER_MS[beat.banner]);
    }
    const entering = this.script.evidence.find(({ name }) => name === beat.enters);
    if (entering && positionOf(entering.name) === 0)
      this.#setEvidence([...area.evidence.items, this.#exhibit(entering)]);
    const text = (beat.says ?? '').replaceAll('{name}', () => this.counsel);
    const message = this.actors.get(beat.who ?? '')?.line(beat, text, positionOf(beat.shows));
    if (message) {
      area.speak(message);
      this.#hold(playingTime(message) + READING_MS.cast);
    }
    if (beat.tip) area.announce(beat.tip);
    this.#awaitsReply = beat.waits ?? false;
  }
}
