import type { Library } from '../../assets/library.js';
import { Alarm, type Clock } from '../../common/clock.js';
import { preanimRef, spriteRef } from '../../content/asset-names.js';
import type { AssetRef } from '../../content/asset-ref.js';
import type { Emote } from '../../content/char-ini.js';
import type { CourtModel } from './court-model.js';
import { peopleOf } from './people.js';
import type { Speech } from './speaking/speech.js';

/** At most this much is fetched ahead in each period. The file that passes it is the last. */
export const WARMING = { bytes: 24 * 2 ** 20, periodMs: 10 * 60_000 } as const;
/** Long enough for a player to click past emotes that they do not mean. */
const QUIET_MS = 400;
const MOST_PEOPLE = 40;

/**
 * Uses idle time to fetch what is likely to be said next: the emote that the player has picked, and the first of
 * each person in the area who has not spoken, since that is the one a client starts on. It takes one at a time.
 */
export class Warming {
  readonly #library: Library;
  readonly #alarm: Alarm;
  /** Characters that have spoken, or been fetched for, in this area. */
  readonly #met = new Set<string>();
  #picked: { readonly emote: Emote; readonly pre: boolean } | undefined;
  #period = { from: -Infinity, bytes: 0 };
  #underWay = false;
  #closed = false;

  constructor(
    private readonly court: CourtModel,
    private readonly speech: Speech,
    private readonly clock: Clock,
  ) {
    this.#library = court.library;
    this.#alarm = new Alarm(clock, () => void this.#work());
    court.events.on('area', () => this.#met.clear());
    court.events.on('packet', (packet) => {
      if (packet.type === 'MS' && this.#met.size < 10 * MOST_PEOPLE) this.#met.add(packet.message.character);
    });
    court.events.on('changed', () => this.#schedule());
  }

  close(): void {
    this.#closed = true;
    this.#alarm.clear();
  }

  #schedule(): void {
    if (this.#underWay || this.#closed || this.#library.origin === undefined) return;
    this.#underWay = true;
    this.#alarm.setIn(QUIET_MS);
  }

  async #work(): Promise<void> {
    const now = this.clock.now();
    if (now - this.#period.from >= WARMING.periodMs) this.#period = { from: now, bytes: 0 };
    while (!this.#closed && this.#period.bytes < WARMING.bytes) {
      const step = this.#next();
      if (!step) break;
      await (this.#library.progress().pending > 0 ? this.#library.settled() : step());
    }
    this.#underWay = false;
  }

  #next(): (() => Promise<void>) | undefined {
    const { ini, draft } = this.speech;
    // The roster and its icons come first.
    if (this.court.session.charId === null) return undefined;
    const picked = ini?.emotes[draft.emote];
    if (ini && picked && (picked !== this.#picked?.emote || draft.pre !== this.#picked.pre)) {
      return () => {
        this.#picked = { emote: picked, pre: draft.pre };
        return this.#fetch(ini.folder, picked, draft.pre);
      };
    }
    const { session } = this.court;
    const stranger = peopleOf(session)
      .filter(({ area, character, own }) => area === session.area && character !== '' && !own)
      .slice(0, MOST_PEOPLE)
      .find(({ character }) => !this.#met.has(character));
    return stranger && (() => this.#meet(stranger.character));
  }

  async #meet(folder: string): Promise<void> {
    this.#met.add(folder);
    const [first] = (await this.#library.character(folder, 'speculative'))?.emotes ?? [];
    if (first) await this.#fetch(folder, first, false);
  }

  async #fetch(folder: string, { sprite, preanim, blips }: Emote, withPreanim: boolean): Promise<void> {
    const refs: AssetRef[] = [
      spriteRef(folder, sprite, 'talking'),
      spriteRef(folder, sprite, 'idle'),
      this.court.props.blip(blips),
      ...(withPreanim && preanim !== '' ? [preanimRef(folder, preanim)] : []),
    ];
    const files = await Promise.all(refs.map((ref) => this.#library.load(ref, 'speculative')));
    const sizes = new Map(files.map((file) => [file?.id, file?.source === 'server' ? (file.size ?? 0) : 0]));
    for (const size of sizes.values()) this.#period.bytes += size;
  }
}
