/** What happens in a trial besides what people say: banners, verdicts, penalties and changes of area. */
import { msg, t } from '../../../common/i18n.js';
import type { ServerPacket, ServerPacketOf } from '../../../protocol/server-packets.js';
import { BANNERS, FULL_BAR, type PenaltyBar } from '../../../protocol/shared-packets.js';

export type Proceeding =
  | { readonly kind: 'testimony' | 'cross-examination' | 'guilty' | 'not-guilty' }
  | { readonly kind: 'banner' | 'area'; readonly name: string }
  | { readonly kind: 'penalty'; readonly bar: PenaltyBar; readonly from: number; readonly to: number };

const WORDS = {
  testimony: msg('Witness testimony'),
  'cross-examination': msg('Cross-examination'),
  guilty: msg('Verdict: guilty'),
  'not-guilty': msg('Verdict: not guilty'),
  banner: msg('Banner: {name}'),
  area: msg('Area: {name}'),
  defense: {
    down: msg('Penalty for the defence: {from} to {to}'),
    up: msg('The defence recovers: {from} to {to}'),
  },
  prosecution: {
    down: msg('Penalty for the prosecution: {from} to {to}'),
    up: msg('The prosecution recovers: {from} to {to}'),
  },
};

/** In the player's language, unless `say` is another way to fill a text in. */
export function proceedingText(it: Proceeding, say = t): string {
  return say(it.kind === 'penalty' ? WORDS[it.bar][it.to < it.from ? 'down' : 'up'] : WORDS[it.kind], it);
}

/** Nothing for the packet that only takes the testimony badge down. */
export function bannerProceeding({ name, variant }: ServerPacketOf<'RT'>): Proceeding | undefined {
  const is = (banner: keyof typeof BANNERS): boolean => variant === BANNERS[banner].variant;
  if (name === BANNERS.testimony.name) return is('end-testimony') ? undefined : { kind: 'testimony' };
  if (name === BANNERS['cross-examination'].name) return { kind: 'cross-examination' };
  if (name === BANNERS.guilty.name) return { kind: is('guilty') ? 'guilty' : 'not-guilty' };
  return { kind: 'banner', name };
}

/** How long the packets that describe an area take to come. */
const BURST_MS = 250;

/**
 * Tells a judge's penalties from the bars that a server sends on every arrival. Those come as a pair with a
 * background, in any order and perhaps before any word of the move, so a change is held until its burst is over.
 */
export class PenaltyWatch {
  readonly #bars: Record<PenaltyBar, number> = { defense: FULL_BAR, prosecution: FULL_BAR };
  readonly #burst = new Set<PenaltyBar | 'scene'>();
  #burstEnd = -Infinity;
  #held: Proceeding[] = [];

  /** When to `release`. */
  get dueAt(): number {
    return this.#held.length > 0 ? this.#burstEnd : Infinity;
  }

  hear(packet: ServerPacket, now: number): void {
    if (packet.type !== 'HP' && packet.type !== 'BN' && packet.type !== 'DONE') return;
    if (now >= this.#burstEnd) {
      this.#burst.clear();
      this.#burstEnd = now + BURST_MS;
    }
    this.#burst.add(packet.type === 'HP' ? packet.bar : 'scene');
    if (packet.type === 'HP' && packet.value >= 0 && packet.value <= FULL_BAR) {
      const { bar, value: to } = packet;
      if (to !== this.#bars[bar]) this.#held.push({ kind: 'penalty', bar, from: this.#bars[bar], to });
      this.#bars[bar] = to;
    }
    if (this.#burst.size < 3) return;
    this.#held = [];
    this.#burstEnd = -Infinity;
  }

  release(): Proceeding[] {
    return this.#held.splice(0);
  }
}
