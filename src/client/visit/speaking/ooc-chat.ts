import { splitLine } from '../../../court/compose/parts.js';
import { isOocCommand, mayInsist, oocNameFor, oocRefusal } from '../../../court/compose/refusals.js';
import { QUEUE_LIMIT, type Outgoing } from '../../../net/paced-sender.js';
import { countedLength } from '../../../protocol/dialects/dialect.js';
import { holdsPassword } from '../../../protocol/dialects/secrets.js';
import type { CourtModel } from '../court-model.js';
import { fateOf, NOT_SENT, type Delivery, type Settle } from '../link/delivery.js';
import type { Link } from '../link/link.js';
import type { NotSentReason } from '../notice.js';
import type { ChatLines } from './chat-lines.js';
import type { OocEchoes } from './ooc-echoes.js';

const LOGIN = /^\s*\/login\s+(\S.*)$/is;

/** akashi's word that it will take the next line as a password and not say it aloud. */
const LOGIN_PROMPT = /^Entering login prompt/;

interface Line {
  readonly text: string;
  readonly automated: boolean;
  readonly settle?: Settle;
}

/** What the player says out of character. No line sent is logged or announced, so passwords stay here. */
export class OocChat {
  /** The name to speak under; '' takes the character's. */
  name = '';
  /** Stands in for an id on a server that gives none, where no two players may share a name. */
  readonly #number = 100 + Math.floor(Math.random() * 900);
  #prompted = false;
  /** Lines kept back during a two-step login, where the server would take one for the password. */
  #held: Line[] | undefined;
  #warnedOf: string | undefined;
  /** A bare `/login` was the last line, so the next may be a password although no prompt has come yet. */
  #promptDue = false;
  /** The server has yet to answer that `/login`. */
  #promptAwaited = false;
  /** The lines that have been taken and have yet to leave. */
  readonly #waiting = new Set<Line>();

  constructor(
    private readonly court: CourtModel,
    private readonly link: Link,
    private readonly echoes: OocEchoes,
    readonly history: ChatLines,
  ) {
    court.events.on('packet', (packet) => {
      if (packet.type === 'CT' && packet.fromServer && LOGIN_PROMPT.test(packet.text)) this.#prompted = true;
    });
    court.events.on('link', () => {
      this.#prompted = false;
      this.#held = undefined;
      for (const { settle } of this.#waiting) settle?.(NOT_SENT);
      this.#waiting.clear();
    });
    court.events.on('joined', () => {
      if (this.name !== '' && court.session.dialect.namedByEmptyLine) link.send(this.#outgoing('', false));
    });
  }

  /** The name that a line would be sent under. */
  get speaker(): string {
    const { characters, charId, playerId, dialect } = this.court.session;
    const own = this.name.trim() || oocNameFor(characters[charId ?? -1]?.name ?? '', dialect);
    return own || `Player ${dialect.givesPlayerId ? playerId : this.#number}`;
  }

  /** Whether this line holds a password, and so must be kept out of input history and off the screen. */
  isSecret(text: string): boolean {
    return this.#prompted || this.#promptAwaited || holdsPassword(text, this.court.session.dialect);
  }

  /** How many lines given to `run` have yet to leave. */
  get queued(): number {
    return [...this.#waiting].filter(({ text, automated }) => automated && !this.isSecret(text)).length;
  }

  /** Keeps what the input now holds as a draft, unless it may be a password. */
  typed(text: string): void {
    this.history.typed(this.#keepable(text));
  }

  /** Sends a typed line. If false, a notice has said why, and the input should keep the text. */
  say(text: string, settle?: Settle): boolean {
    if (text.trim() === '') return false;
    const reason = oocRefusal(this.speaker, text, this.court.session);
    const insist = this.#warnedOf === text;
    this.#warnedOf = reason ? text : undefined;
    if (reason && !(insist && mayInsist(reason))) return this.#refuse(reason);
    return reason === 'too-long' && !this.isSecret(text)
      ? this.#sayInParts(text, settle)
      : this.#submitTyped(text, settle);
  }

  /** Queues a macro's lines, a second apart: all of them, or none. `settle` hears of the last. */
  run(lines: readonly string[], settle?: Settle): boolean {
    return this.#takeAll(lines, true, settle);
  }

  /** The same for the lines of a control that was just used, which go at the server's pace. */
  command(lines: readonly string[], settle?: Settle): boolean {
    return this.#takeAll(lines, false, settle);
  }

  /** As `run` with one line, for those who wait for its fate. */
  deliver(text: string): Promise<Delivery> {
    return fateOf((settle) => text.trim() !== '' && this.run([text], settle));
  }

  /** Takes back every line with this text that has yet to leave. */
  withdraw(text: string): void {
    this.link.queue.withdraw((packet) => packet.type === 'CT' && packet.text === text);
    this.#held = this.#held?.filter((line) => line.text !== text);
    for (const line of [...this.#waiting])
      if (line.text === text && this.#waiting.delete(line)) line.settle?.(NOT_SENT);
  }

  /** Logs in as a moderator, in this server's way. The result comes as an `auth` event. */
  login(password: string): boolean {
    return this.run([`/login ${password}`]);
  }

  #refuse(reason: NotSentReason): false {
    this.court.events.emit('notice', { kind: 'not-sent', reason });
    return false;
  }

  #takeAll(lines: readonly string[], automated: boolean, settle?: Settle): boolean {
    const texts = lines.filter((text) => text.trim() !== '');
    const room = this.link.queue.room(this.#outgoing('', true).packet) - (this.#held?.length ?? 0);
    if (texts.length > room) return this.#refuse('queue-full');
    const refusal = texts.map((text) => oocRefusal(this.speaker, text, this.court.session)).find(Boolean);
    // Only a typed line can be sent again to go in parts.
    if (refusal)
      return this.#refuse(refusal === 'too-long' || refusal === 'long-command' ? 'too-large' : refusal);
    const last = texts.length - 1;
    return texts.every((text, index) =>
      this.#take({ text, automated, settle: index === last ? settle : undefined }),
    );
  }

  /** Each part waits for the echo of the one before. After a failure, the line is kept as a draft. */
  #sayInParts(line: string, settle?: Settle): boolean {
    const { dialect } = this.court.session;
    // The mark before a part keeps one that opens with a slash from being taken for a command.
    const fits = (text: string): boolean => countedLength(`… ${text}`, dialect) <= dialect.oocLimit;
    const parts = splitLine(line, fits, false);
    if (!parts) return this.#refuse('too-long-for-parts');
    const kept = this.history.sending(line);
    const finish = (delivery: Delivery): void => {
      kept(delivery.delivered);
      settle?.(delivery);
    };
    const sendFrom = (index: number): boolean => {
      const next = (delivery: Delivery): void => {
        if (!delivery.delivered || index === parts.length - 1) finish(delivery);
        else if (!sendFrom(index + 1)) finish(NOT_SENT);
      };
      return this.#take({
        text: `${index > 0 ? '… ' : ''}${parts[index]?.text}`,
        automated: index > 0,
        settle: next,
      });
    };
    const taken = sendFrom(0);
    if (!taken) kept(true);
    return taken;
  }

  #keepable(text: string): string {
    return this.#promptDue || this.isSecret(text) ? '' : text;
  }

  #submitTyped(text: string, then?: Settle): boolean {
    const kept = this.history.sending(this.#keepable(text));
    const asksForPrompt = this.court.session.dialect.login === 'prompt' && /^\/login\s*$/i.test(text);
    const settle = (delivery: Delivery): void => {
      if (asksForPrompt) this.#promptAwaited = false;
      kept(delivery.delivered);
      then?.(delivery);
    };
    const taken = this.#take({ text, automated: false, settle });
    if (!taken) kept(true);
    this.#promptDue = this.#promptAwaited = taken && asksForPrompt;
    return taken;
  }

  #take(line: Line): boolean {
    this.#waiting.add(line);
    const taken = this.#submit(line);
    if (!taken) this.#waiting.delete(line);
    return taken;
  }

  #submit(line: Line): boolean {
    if (this.#held) {
      return this.#held.length < QUEUE_LIMIT ? this.#held.push(line) > 0 : this.#refuse('queue-full');
    }
    const { dialect } = this.court.session;
    const password = LOGIN.exec(line.text)?.[1];
    if (password === undefined) {
      if (!holdsPassword(line.text, dialect)) return this.#send(line, line.text);
      this.link.conceal(line.text.trim());
      return this.#send(line, line.text.trim());
    }
    this.link.conceal(`/login ${password}`);
    // With a space before it, the command would be said aloud.
    return dialect.login === 'prompt'
      ? this.#logInByPrompt(line, password)
      : this.#send(line, `/login ${password}`);
  }

  /** The password waits for the prompt: without one, as when already logged in, everyone would read it. */
  #logInByPrompt(line: Line, password: string): boolean {
    const finish = (): void => {
      const held = this.#held ?? [];
      this.#held = undefined;
      if (this.#prompted) this.#send(line, password);
      else if (this.#waiting.delete(line)) line.settle?.(NOT_SENT);
      for (const next of held) this.#submit(next);
    };
    if (this.#prompted) return this.#send(line, password);
    const onSent = (): void => this.link.afterAnswers(finish);
    const taken = this.link.send({ ...this.#outgoing('/login', line.automated), onSent });
    if (taken) this.#held = [];
    return taken;
  }

  #send(line: Line, text: string): boolean {
    const sent = {
      name: this.speaker,
      text,
      command: this.#prompted || this.#promptDue || isOocCommand(text),
    };
    this.#prompted = false;
    const onSent = (): void => {
      this.#waiting.delete(line);
      this.echoes.expect({ ...sent, settle: (delivery) => line.settle?.(delivery) });
    };
    return this.link.send({ ...this.#outgoing(text, line.automated), onSent });
  }

  #outgoing(text: string, automated: boolean): Outgoing {
    return { packet: { type: 'CT', name: this.speaker, text }, automated };
  }
}
