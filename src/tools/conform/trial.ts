import type { Answers } from '../../client/visit/commands/command-line.js';
import { numberOf } from '../../client/visit/commands/roll-call.js';
import { useTool } from '../../client/visit/commands/tools.js';
import { peopleOf, type Person } from '../../client/visit/people.js';
import type { Draft } from '../../court/compose/draft.js';
import type { Area } from '../../court/session/areas.js';
import type { SessionState } from '../../court/session/state.js';
import type { Dialect, Tool } from '../../protocol/dialects/dialect.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import type { Player } from './player.js';

/**
 * `answered`: the server understood, but has no effect to show a second player. `setting`: it understood, and
 * its operator's settings forbid it. `refused`: the client knows that it would be dropped, and says so first.
 */
export type Pass = 'yes' | 'answered' | 'setting' | 'refused';

export interface Check {
  readonly name: string;
  /** It is left out unless the dialect has one of these. */
  readonly tools?: readonly Tool[];
  /** Tools that stand in for a packet on some servers. */
  readonly alsoUses?: readonly Tool[];
  readonly offered?: (session: SessionState) => boolean;
  /** It can be done only as a moderator, or only with leave to ban. */
  readonly needs?: 'login' | 'ban';
  /** Whether it ends a connection on purpose. */
  readonly removes?: boolean;
  /** Throws what went wrong. Giving nothing is `yes`. */
  run(trial: Trial): Promise<Pass> | Promise<void>;
}

const MISUNDERSTOOD =
  /usage|(?:invalid|unknown|no such) command|not enough arg|internal error|not recogni[sz]ed/i;

/** How long after the server's answer to one player its effect may take to reach the other. */
const SPREAD_MS = 12_000;

/** Servers hash a password slowly on purpose. */
const LOGIN_MS = 90_000;

export function insist(holds: unknown, failure: string): asserts holds {
  if (!holds) throw new Error(failure);
}

/** The host acts, and the guest looks on. Both are in one area, which is not the one that players arrive in. */
export class Trial {
  /** The names of the two areas that are used. A server may list other areas from each. */
  lobby = '';
  court = '';
  #serial = 0;
  #guestNumbers: Answers | undefined;

  constructor(
    readonly host: Player,
    readonly guest: Player,
    readonly login: string | undefined,
  ) {}

  get dialect(): Dialect {
    return this.host.session.dialect;
  }

  /** The area in use, as the guest has it. */
  get area(): Area | undefined {
    return this.guest.session.areas.find(({ name }) => name === this.court);
  }

  /** Words that no earlier line had, since servers drop repeats. */
  fresh(words: string): string {
    return `${words} ${++this.#serial}`;
  }

  /** Waits for the guest to see an effect. */
  see(holds: () => unknown, what: string): Promise<void> {
    return this.guest.until(holds, `the second player never saw ${what}`, SPREAD_MS);
  }

  /** The latest line that the guest has heard with these words in it. */
  async seeLine(words: string): Promise<IcMessage> {
    const find = (): IcMessage | undefined =>
      this.guest.heard('MS').findLast(({ message }) => message.text.includes(words))?.message;
    await this.see(find, `the line “${words.slice(0, 40)}”`);
    return find() as IcMessage;
  }

  /** Has the host say a line, and gives it as the guest got it. */
  async say(line: Partial<Draft> = {}): Promise<IcMessage> {
    const { text = this.fresh('Line') } = line;
    const { delivered } = await this.host.visit.speech.deliver({ ...line, text });
    insist(delivered, 'the line did not come back');
    return this.seeLine(text);
  }

  /** Uses a tool as the host, and gives the server's answer. */
  async use(tool: Tool, answers: Answers = {}): Promise<string> {
    const { delivered, told } = await useTool(this.host.visit, tool, answers);
    insist(delivered && !MISUNDERSTOOD.test(told), `the server did not take the ${tool} tool`);
    return told;
  }

  /** The guest's id, and once the host is a moderator their IPID, found as the moderator's dialogs find them. */
  async aboutGuest(): Promise<Answers> {
    const { host, guest } = this;
    if (this.#guestNumbers) return this.#guestNumbers;
    const find = (): Person | undefined =>
      peopleOf(host.session).find(
        ({ area, charId }) => area === host.session.area && charId === guest.session.charId,
      );
    await host.until(find, 'the second player is not among the people here', SPREAD_MS);
    const person = find() as Person;
    const id = await numberOf(host.visit, person, 'id');
    insist(id !== undefined, 'the second player’s id could not be found');
    const byAddress = JSON.stringify(this.dialect.tools).includes('{ipid}');
    const ipid = byAddress ? await numberOf(host.visit, person, 'ipid') : undefined;
    return (this.#guestNumbers = { id: String(id), ipid: String(ipid), quoted: person.character });
  }

  /** Brings both players to the area in use, each with a character, from wherever a check left them. */
  async gather(): Promise<void> {
    for (const player of [this.host, this.guest]) {
      const returning = !player.visit.link.online;
      if (returning) {
        this.#guestNumbers = undefined;
        await player.join();
      }
      // Some servers move nobody who has no character, and a move can cost the character.
      if ((player.session.charId ?? -1) < 0) await player.takeCharacter();
      insist(await player.move(this.court), `${this.court} could not be entered`);
      if ((player.session.charId ?? -1) < 0) await player.takeCharacter();
      if (returning && player === this.host) await this.logIn();
    }
  }

  async logIn(): Promise<void> {
    if (this.login === undefined) return;
    this.#guestNumbers = undefined;
    this.host.visit.ooc.login(this.login);
    await this.host.until(() => this.host.session.auth !== 'logged-out', 'the login had no answer', LOGIN_MS);
    insist(this.host.session.auth === 'logged-in', 'the login was refused');
  }
}
