import { mayInsist, oocRefusal } from '../../court/compose/refusals.js';
import { QUEUE_LIMIT, type Outgoing } from '../../net/paced-sender.js';
import { echoesOf, holdsPassword } from '../../protocol/dialects/secrets.js';
import type { ChatLines } from './chat-lines.js';
import type { CourtModel } from './court-model.js';
import { NOT_SENT, type Delivery, type Settle } from './delivery.js';
import type { Link } from './link.js';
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
  #prompted = false;
  /** Lines kept back during a two-step login, where the server would take one for the password. */
  #held: Line[] | undefined;
  #warnedOf: string | undefined;
  /** A bare `/login` was the last line, so the next may be a password although no prompt has come yet. */
  #promptDue = false;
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
    const { characters, charId, playerId } = this.court.session;
    return this.name.trim() || (characters[charId ?? -1]?.name.slice(0, 20) ?? `Player ${playerId}`);
  }

  /** Whether this line holds a password, and so must be kept out of input history and off the screen. */
  isSecret(text: string): boolean {
    return this.#prompted || holdsPassword(text, this.court.session.dialect);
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
    const reason = oocRefusal(this.speaker, text, this.court.session.dialect);
    const insist = this.#warnedOf === text;
    this.#warnedOf = reason ? text : undefined;
    if (!reason || (insist && mayInsist(reason))) return this.#submitTyped(text, settle);
    this.court.events.emit('notice', { kind: 'not-sent', reason });
    return false;
  }

  /** Queues a macro's lines, a second apart: all of them, or none. `settle` hears of the last. */
  run(lines: readonly string[], settle?: Settle): boolean {
    const texts = lines.filter((text) => text.trim() !== '');
    const room = this.link.queue.room(this.#outgoing('', true).packet) - (this.#held?.length ?? 0);
    const refusal = texts
      .map((text) => oocRefusal(this.speaker, text, this.court.session.dialect))
      .find(Boolean);
    const reason = texts.length > room ? 'queue-full' : refusal;
    if (reason) this.court.events.emit('notice', { kind: 'not-sent', reason });
    return (
      !reason &&
      texts.every((text, index) =>
        this.#take({ text, automated: true, settle: index === texts.length - 1 ? settle : undefined }),
      )
    );
  }

  /** As `run` with one line, for those who wait for its fate. */
  deliver(text: string): Promise<Delivery> {
    return new Promise((resolve) => {
      if (text.trim() === '' || !this.run([text], resolve)) resolve(NOT_SENT);
    });
  }

  /** Logs in as a moderator, in this server's way. The result comes as an `auth` event. */
  login(password: string): boolean {
    return this.run([`/login ${password}`]);
  }

  #keepable(text: string): string {
    return this.#promptDue || this.isSecret(text) ? '' : text;
  }

  #submitTyped(text: string, then?: Settle): boolean {
    const kept = this.history.sending(this.#keepable(text));
    const settle = (delivery: Delivery): void => {
      kept(delivery.delivered);
      then?.(delivery);
    };
    const taken = this.#take({ text, automated: false, settle });
    if (!taken) kept(true);
    this.#promptDue = taken && this.court.session.dialect.login === 'prompt' && /^\/login\s*$/i.test(text);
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
      if (this.#held.length < QUEUE_LIMIT) return this.#held.push(line) > 0;
      this.court.events.emit('notice', { kind: 'not-sent', reason: 'queue-full' });
      return false;
    }
    const { dialect } = this.court.session;
    const password = LOGIN.exec(line.text)?.[1];
    if (password === undefined) {
      if (!holdsPassword(line.text, dialect)) return this.#send(line, line.text);
      for (const { secret, lead } of echoesOf(line.text.trim(), dialect)) this.link.conceal(secret, lead);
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
      command: this.#prompted || this.#promptDue || /^\s*\//.test(text),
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
