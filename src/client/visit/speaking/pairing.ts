import { Memo } from '../../../common/memo.js';
import { clamp } from '../../../common/rect.js';
import type { SessionState } from '../../../court/session/state.js';
import type { IcMessage, Offset } from '../../../protocol/ic-message.js';
import type { Visit } from '../visit.js';

export interface Candidate {
  readonly charId: number;
  readonly name: string;
  /** Somebody in this area has the character. */
  readonly here: boolean;
  /** The character that they were last seen paired with. */
  readonly pairedWith: number | undefined;
}

export const MOST_OFFSET = 100;

function candidatesOf({ characters, charId, players, area, taken, pairs }: SessionState): Candidate[] {
  const present = new Set([...players.values()].filter((it) => it.area === area).map((it) => it.character));
  return characters
    .map(({ name }, id) => ({
      charId: id,
      name,
      // Servers with no player list mark as taken the characters of this area alone.
      here: players.size > 0 ? present.has(name) : taken[id] === true,
      pairedWith: pairs.get(id),
    }))
    .filter((candidate) => candidate.charId !== charId)
    .sort((a, b) => Number(b.here) - Number(a.here));
}

/** Null stands alone. */
export function choosePartner(
  { speech, court, ooc }: Pick<Visit, 'court' | 'speech' | 'ooc'>,
  charId: number | null,
): void {
  // Such a server pairs by the sides that it was told of, whatever the messages say.
  if (charId !== null && !court.session.dialect.messageSetsSide) ooc.say(`/pos ${speech.side}`);
  const speakerBehind = speech.draft.pair?.speakerBehind ?? false;
  speech.edit({ pair: charId === null ? null : { charId, speakerBehind } });
}

/** Whom the player stands with and where, and how the others in the area last stood. */
export class Pairing {
  readonly #lastLines = new Map<number, IcMessage>();
  readonly #candidates = new Memo<Candidate[]>();

  constructor(private readonly visit: Pick<Visit, 'court' | 'speech' | 'ooc'>) {
    visit.court.events.on('packet', (packet) => {
      if (packet.type === 'MS') this.#lastLines.set(packet.message.charId, packet.message);
    });
    visit.court.events.on('area', () => this.#lastLines.clear());
    visit.court.events.on('joined', () => this.#lastLines.clear());
  }

  /** Every other character, with those who are here first. The array is the same until that changes. */
  get candidates(): readonly Candidate[] {
    const { session } = this.visit.court;
    const { characters, charId, players, area, taken, pairs } = session;
    return this.#candidates.get([characters, charId, players, area, taken, pairs], () =>
      candidatesOf(session),
    );
  }

  /** The chosen partner, with their latest message in this area if there was one. */
  get partner(): { name: string; lastLine: IcMessage | undefined; confirmed: boolean } | undefined {
    const { characters, pairs, charId } = this.visit.court.session;
    const id = this.visit.speech.draft.pair?.charId ?? -1;
    const name = characters[id]?.name;
    if (name === undefined) return undefined;
    return { name, lastLine: this.#lastLines.get(id), confirmed: pairs.get(id) === charId };
  }

  choose(charId: number | null): void {
    choosePartner(this.visit, charId);
  }

  order(speakerBehind: boolean): void {
    const { speech } = this.visit;
    if (speech.draft.pair) speech.edit({ pair: { ...speech.draft.pair, speakerBehind } });
  }

  /** In percent of the viewport. */
  place(wanted: Offset): void {
    const { speech, court } = this.visit;
    const within = (percent: number): number => clamp(Math.round(percent), -MOST_OFFSET, MOST_OFFSET) || 0;
    const [x, y] = [within(wanted.x), court.session.features.has('y_offset') ? within(wanted.y) : 0];
    if (x !== speech.draft.offset.x || y !== speech.draft.offset.y) speech.edit({ offset: { x, y } });
  }
}
