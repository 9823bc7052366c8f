import { currentHub } from '../../court/session/hubs.js';
import type { Tool } from '../../protocol/dialects/dialect.js';
import { SPECTATOR } from '../../protocol/shared-packets.js';
import type { Answers } from './commands/command-line.js';
import { runTool } from './commands/tools.js';
import type { CourtModel } from './court-model.js';
import type { Settle } from './link/delivery.js';
import type { Link } from './link/link.js';
import type { Outcomes } from './link/outcomes.js';
import type { OocChat } from './speaking/ooc-chat.js';
import type { Speech } from './speaking/speech.js';

/** Where the player should end up on joining. A null character spectates. */
interface Place {
  readonly character: string | null;
  readonly area?: string;
  readonly hub?: number;
  readonly side?: string;
}

/** Which character the player has and which area they are in: choosing, moving, and getting both back. */
export class Seat {
  /** Whether the area list shows hubs in place of areas. */
  browsingHubs = false;
  #wanted: Place | undefined;
  #settling = false;
  #password = '';
  #wasOnline = false;

  constructor(
    private readonly court: CourtModel,
    private readonly link: Link,
    private readonly voices: { readonly speech: Speech; readonly ooc: OocChat },
    private readonly outcomes: Outcomes,
  ) {
    court.events.on('link', () => {
      if (link.online) this.#comeBack();
      else if (this.#wasOnline) this.#wanted ??= this.#currentPlace();
      this.#wasOnline = link.online;
    });
    court.events.on('area', () => (this.browsingHubs = false));
    court.events.on('packet', ({ type }) => {
      if (type === 'CharsCheck') this.#reclaim();
    });
  }

  /** Whether to show character select: the player is in, with no character, and none is on its way. */
  get choosing(): boolean {
    return this.link.online && this.court.session.charId === null && !this.#settling;
  }

  /** Takes this character, named in any letter case, on joining. */
  reserve(character: string): void {
    this.#wanted = { character };
  }

  /** Asks for a character, or to be a SPECTATOR. Success is a `character` event, and failure a notice. */
  choose(charId: number, password = ''): void {
    this.#wanted = undefined;
    this.#password = password;
    this.#claim(charId, () => undefined);
  }

  /** Asks to move. Success is an `area` event, and failure a notice. */
  move(area: string): void {
    const { arrivedAt } = this.court.session;
    const arrived = (): boolean => this.court.session.arrivedAt !== arrivedAt;
    this.#move(area, () => {
      if (!arrived()) this.outcomes.expect(arrived);
    });
  }

  /** Asks for the list of hubs, where the areas are a hub's. */
  browseHubs(): void {
    const { areas, charId } = this.court.session;
    const name = areas[0]?.name ?? '';
    this.browsingHubs = this.link.send({
      packet: { type: 'MC', name, charId: charId ?? SPECTATOR, play: null },
    });
  }

  enterHub(id: number): void {
    this.#use('enterHub', { number: String(id) }, ({ told }) => {
      this.link.afterAnswers(() => {
        if (currentHub(this.court.session)?.id !== id)
          this.court.events.emit('notice', { kind: 'no-effect', told });
      });
    });
  }

  #use(tool: Tool, answers: Answers, settle?: Settle): boolean {
    return runTool({ ...this.voices, court: this.court }, tool, answers, settle);
  }

  #move(name: string, then: () => void): void {
    const stale = this.link.queue.withdraw(
      (packet) => packet.type === 'RT' || (packet.type === 'MC' && !!packet.play),
    );
    if (stale.length > 0) this.court.events.emit('notice', { kind: 'unsent', count: stale.length });
    const charId = this.court.session.charId ?? SPECTATOR;
    if (charId === SPECTATOR && this.#use('moveAsSpectator', { text: name }, then)) return;
    this.link.send({ packet: { type: 'MC', name, charId, play: null }, onSent: then });
  }

  /** A refused pick gets no reply, so it is found out by what has not come before a ping's answer. */
  #claim(charId: number, then: (granted: boolean) => void): void {
    const { playerId, hardwareId, characters, dialect } = this.court.session;
    if (charId === SPECTATOR && dialect.tools.spectate) {
      this.#standUp(then);
      return;
    }
    const check = (): void => {
      const granted = this.court.session.charId === charId;
      const name = characters[charId]?.name ?? '';
      if (!granted) this.court.events.emit('notice', { kind: 'character-refused', name });
      then(granted);
    };
    if (this.#password !== '') this.link.send({ packet: { type: 'PW', password: this.#password } });
    const onSent = (): void => this.link.afterAnswers(check);
    this.link.send({ packet: { type: 'CC', playerId, charId, hardwareId }, onSent });
  }

  /** On such a server, whoever has no character is a spectator, and a command gives one up. */
  #standUp(then: (granted: boolean) => void): void {
    const check = ({ told }: { told: string }): void => {
      const granted = (this.court.session.charId ?? SPECTATOR) === SPECTATOR;
      if (granted) this.court.replaceSession({ ...this.court.session, charId: SPECTATOR });
      else this.court.events.emit('notice', { kind: 'no-effect', told });
      then(granted);
      this.court.events.emit('changed');
    };
    if (this.court.session.charId === null) check({ told: '' });
    else this.#use('spectate', {}, check);
  }

  #currentPlace(): Place | undefined {
    const { characters, charId, areas, area, dialect } = this.court.session;
    if (charId === null) return undefined;
    const character = characters[charId]?.name ?? null;
    const side = dialect.messageSetsSide ? this.voices.speech.draft.side : this.court.session.side;
    return { character, area: areas[area]?.name, hub: currentHub(this.court.session)?.id, side };
  }

  /** The area comes first, because the character may be taken in the one that everybody starts in. */
  #comeBack(): void {
    const place = this.#wanted;
    this.#settling = place !== undefined;
    if (!place) return;
    const { areas, area } = this.court.session;
    const otherHub = place.hub !== undefined && place.hub !== currentHub(this.court.session)?.id;
    if (otherHub) this.#use('enterHub', { number: String(place.hub) });
    if (place.area === undefined || (!otherHub && place.area === areas[area]?.name)) this.#sitDown(place);
    else this.#move(place.area, () => this.link.afterAnswers(() => this.#sitDown(place)));
  }

  #sitDown(place: Place): void {
    const charId = this.#slotOf(place);
    if (charId === undefined) {
      this.court.events.emit('notice', { kind: 'no-such-character', name: place.character ?? '' });
      this.#wanted = undefined;
      this.#settled();
      return;
    }
    this.#settling = true;
    this.#claim(charId, (granted) => {
      if (granted) this.#wanted = undefined;
      if (granted && place.side) this.#use('takeSide', { side: place.side });
      this.#settled();
    });
  }

  #settled(): void {
    this.#settling = false;
    this.court.events.emit('changed');
  }

  /** After a drop, the old connection can hold the character until the server notices that it is dead. */
  #reclaim(): void {
    const place = this.#wanted;
    const charId = place && this.#slotOf(place);
    if (place && charId !== undefined && this.choosing && !this.court.session.taken[charId])
      this.#sitDown(place);
  }

  #slotOf({ character }: Place): number | undefined {
    if (character === null) return SPECTATOR;
    const wanted = character.trim().toLowerCase();
    const charId = this.court.session.characters.findIndex(({ name }) => name.toLowerCase() === wanted);
    return charId < 0 ? undefined : charId;
  }
}
