import { isDeepStrictEqual } from 'node:util';
import { Emitter } from '../../common/emitter.js';
import type { Player } from '../../court/session/players.js';
import {
  readPrivateMessage,
  readPrivateReceipt,
  type PrivateMessage,
} from '../../protocol/dialects/dialect.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import type { Person } from '../visit/people.js';
import type { Visit } from '../visit/visit.js';
import { Conversation, type Correspondent } from './conversation.js';

/** Past this, the conversation that has been quiet longest is only in the OOC log. */
const MOST = 200;

/**
 * Sorts a visit's private messages by player. Servers give a leaver's id to the next to arrive, so a conversation
 * ends at any sign that its player has gone, and that id's next message starts another.
 */
export class Conversations {
  readonly events = new Emitter<{ received: [Conversation] }>();
  /** The one that is open. Only the player changes it, so a reply never goes to whoever wrote last. */
  current: Conversation | undefined;
  /** The player has just opened it, so typing should go there. */
  wantsKeyboard = false;
  #all: Conversation[] = [];
  #lastHeard: ServerPacket['type'] | undefined;
  #taken: readonly boolean[] = [];

  constructor(private readonly visit: Visit) {
    visit.court.events.on('packet', (packet) => this.#hear(packet));
    visit.court.events.on('link', () => {
      if (!visit.link.online) this.#end(() => true);
    });
  }

  /** The latest first. */
  get all(): readonly Conversation[] {
    return this.#all;
  }

  open(person: Person): void {
    const { id, character, oocName } = person;
    const player = this.#player(id);
    // A menu can outlast the player whom it was opened on.
    const stale = id !== null && player?.character !== character;
    const same = ({ who }: Conversation): boolean =>
      id === null ? who.character === character : who.id === id;
    this.current = (stale ? undefined : this.#live.find(same)) ?? this.#start({ id, character, oocName });
    this.current.ended = stale;
    this.wantsKeyboard = true;
  }

  close(conversation: Conversation): void {
    this.#all = this.#all.filter((other) => other !== conversation);
    this.#stop(conversation);
    if (this.current === conversation) this.current = undefined;
  }

  get #live(): Conversation[] {
    return this.#all.filter(({ ended }) => !ended);
  }

  #player(id: number | null): Player | undefined {
    return id === null ? undefined : this.visit.court.session.players.get(id);
  }

  #hear(packet: ServerPacket): void {
    const { dialect, taken } = this.visit.court.session;
    if (packet.type === 'PR' && !packet.present) this.#end(({ who }) => who.id === packet.playerId);
    // Whoever enters the list may not be who wrote from outside it.
    if (packet.type === 'PR' && packet.present)
      this.#end(({ who, listed }) => !listed && who.id === packet.playerId);
    if (packet.type === 'PU') this.#rename(packet.playerId);
    // tsuserver3 sends its seats twice for one arrival.
    const repeated = this.#lastHeard === 'CharsCheck' && isDeepStrictEqual(taken, this.#taken);
    if (packet.type === 'CharsCheck' && !repeated) this.#compareSeats();
    [this.#lastHeard, this.#taken] = [packet.type, taken];
    if (packet.type !== 'CT') return;
    const message = readPrivateMessage(packet, dialect);
    const receipt = readPrivateReceipt(packet, dialect);
    if (message) this.#receive(message);
    else if (receipt) this.#confirm(receipt.id, receipt.text);
  }

  /**
   * A server with no player list says nothing when somebody leaves, and sends the seats when one is taken. If they
   * show no new one, then a seat that seemed held has changed hands, and it may be anybody's.
   */
  #compareSeats(): void {
    const { characters, taken } = this.visit.court.session;
    const before = this.#taken;
    const retaken = !taken.some((is, at) => is && before[at] !== true);
    this.#end(({ who, listed }) => {
      const seat = characters.findIndex(({ name }) => name === who.character);
      return !listed && seat >= 0 && (retaken || taken[seat] !== true || before[seat] !== true);
    });
  }

  #receive({ id, from, character = '', text }: PrivateMessage): void {
    const sender = { id, character, oocName: from };
    const known = this.#live.find((it) => (it.listed ? it.who.id === id : couldBe(it.who, sender)));
    if (!known && id !== null) this.#end(({ who }) => who.id === id);
    const conversation = known ?? this.#start(sender);
    if (!conversation.listed) conversation.who = sender;
    conversation.add(text, 'received');
    conversation.unread += 1;
    this.#bringForward(conversation);
    this.events.emit('received', conversation);
  }

  /** A receipt may be for a `/pm` typed in OOC, and has the words as they arrived, which a server can change. */
  #confirm(id: number, text: string): void {
    const theirs = this.#all.filter(({ who }) => who.id === id);
    const waiting = theirs.flatMap((conversation) =>
      conversation.lines
        .filter(({ fate, command }) => command !== undefined && (fate === 'sending' || fate === 'failed'))
        .map((line) => ({ conversation, line })),
    );
    const sending = waiting.filter(({ line }) => line.fate === 'sending');
    const found = [...sending, ...waiting].find(({ line }) => line.text === text) ?? sending[0];
    const conversation =
      found?.conversation ??
      theirs.find(({ ended }) => !ended) ??
      this.#start({ id, character: '', oocName: '' });
    const line = found?.line ?? conversation.add(text, 'sent');
    line.text = structuredClone(text);
    conversation.settle(line, 'sent');
    this.#bringForward(conversation);
  }

  #start(who: Correspondent): Conversation {
    const player = this.#player(who.id);
    const known = player ? { ...who, character: player.character, oocName: player.name } : who;
    const conversation = new Conversation(known, player !== undefined, this.visit.drafts);
    this.#bringForward(conversation);
    const quietest = this.#all.length > MOST && this.#all.findLast((it) => it !== this.current);
    if (quietest) this.close(quietest);
    return conversation;
  }

  #bringForward(conversation: Conversation): void {
    this.#all = [conversation, ...this.#all.filter((other) => other !== conversation)];
  }

  #rename(id: number): void {
    const conversation = this.#live.find(({ who, listed }) => listed && who.id === id);
    const player = this.#player(id);
    if (!conversation || !player) return;
    const { who } = conversation;
    // A leaver gives up their character first, and is still best known by it.
    conversation.who = {
      id,
      character: player.character || who.character,
      oocName: player.name || who.oocName,
    };
    conversation.revision += 1;
  }

  #end(matches: (conversation: Conversation) => boolean): void {
    for (const conversation of this.#live.filter(matches)) this.#stop(conversation);
  }

  #stop(conversation: Conversation): void {
    conversation.ended = true;
    for (const { fate, command } of conversation.lines)
      if (fate === 'sending' && command !== undefined) this.visit.ooc.withdraw(command);
  }
}

/** Whether a sender agrees with all that is known of a player whom no list follows. */
function couldBe(known: Correspondent, sender: Correspondent): boolean {
  const keys = (['id', 'character', 'oocName'] as const).filter((key) => (known[key] ?? '') !== '');
  return keys.every((key) => known[key] === sender[key]);
}
