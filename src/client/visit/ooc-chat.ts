import { mayInsist, oocRefusal } from '../../court/compose/refusals.js';
import { QUEUE_LIMIT, type Outgoing } from '../../net/paced-sender.js';
import { echoesOf, holdsPassword } from '../../protocol/passwords.js';
import type { ChatLines } from './chat-lines.js';
import type { CourtModel } from './court-model.js';
import type { Link } from './link.js';

const LOGIN = /^\s*\/login\s+(\S.*)$/is;

/** akashi's word that it will take the next line as a password and not say it aloud. */
const LOGIN_PROMPT = /^Entering login prompt/;

interface Line {
  readonly text: string;
  readonly automated: boolean;
  readonly onSent?: () => void;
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
  /** The typed lines that the server has yet to answer. */
  readonly #unanswered = new Set<{ left: boolean; readonly settle: (arrived: boolean) => void }>();
  readonly #queued = new Set<symbol>();

  constructor(
    private readonly court: CourtModel,
    private readonly link: Link,
    readonly history: ChatLines,
  ) {
    court.events.on('packet', (packet) => {
      if (packet.type === 'CT' && packet.fromServer && LOGIN_PROMPT.test(packet.text)) this.#prompted = true;
      // Chat is echoed and a command is answered. A ping's reply covers whatever is neither.
      if (
        packet.type === 'CHECK' ||
        (packet.type === 'CT' && (packet.fromServer || packet.name.includes(this.speaker)))
      )
        this.#answered();
    });
    court.events.on('link', () => {
      this.#prompted = false;
      this.#held = undefined;
      this.#queued.clear();
      for (const { settle } of this.#unanswered) settle(false);
      this.#unanswered.clear();
    });
    court.events.on('joined', () => {
      // akashi's player list takes its names from an empty line, which others answer with a complaint.
      if (this.name !== '' && court.session.quirks.family === 'akashi') link.send(this.#outgoing('', false));
    });
  }

  /** The name that a line would be sent under. */
  get speaker(): string {
    const { characters, charId, playerId } = this.court.session;
    return this.name.trim() || (characters[charId ?? -1]?.name.slice(0, 20) ?? `Player ${playerId}`);
  }

  /** Whether this line holds a password, and so must be kept out of input history and off the screen. */
  isSecret(text: string): boolean {
    return this.#prompted || holdsPassword(text, this.court.session.server.software);
  }

  /** How many lines given to `run` have yet to leave. */
  get queued(): number {
    return this.#queued.size;
  }

  /** Keeps what the input now holds as a draft, unless it may be a password. */
  typed(text: string): void {
    this.history.typed(this.#keepable(text));
  }

  /** Sends a typed line. If false, a notice has said why, and the input should keep the text. */
  say(text: string): boolean {
    if (text.trim() === '') return false;
    const reason = oocRefusal(this.speaker, text, this.court.session.quirks);
    const insist = this.#warnedOf === text;
    this.#warnedOf = reason ? text : undefined;
    if (!reason || (insist && mayInsist(reason))) return this.#submitTyped(text);
    this.court.events.emit('notice', { kind: 'not-sent', reason });
    return false;
  }

  /** Queues a macro's lines, a second apart: all of them, or none. */
  run(lines: readonly string[]): boolean {
    const texts = lines.filter((text) => text.trim() !== '');
    const room = this.link.queue.room(this.#outgoing('', true).packet) - (this.#held?.length ?? 0);
    const refusal = texts
      .map((text) => oocRefusal(this.speaker, text, this.court.session.quirks))
      .find(Boolean);
    const reason = texts.length > room ? 'queue-full' : refusal;
    if (reason) this.court.events.emit('notice', { kind: 'not-sent', reason });
    return !reason && texts.every((text) => this.#submitQueued(text));
  }

  /** Logs in as a moderator, in this server's way. The result comes as an `auth` event. */
  login(password: string): boolean {
    return this.run([`/login ${password}`]);
  }

  #keepable(text: string): string {
    return this.#promptDue || this.isSecret(text) ? '' : text;
  }

  #submitTyped(text: string): boolean {
    const line = { left: false, settle: this.history.sending(this.#keepable(text)) };
    const taken = this.#submit({ text, automated: false, onSent: () => (line.left = true) });
    if (taken) this.#unanswered.add(line);
    else line.settle(true);
    this.#promptDue = taken && this.court.session.quirks.twoStepLogin && /^\/login\s*$/i.test(text);
    return taken;
  }

  /** A password may never leave, so it is not counted. */
  #submitQueued(text: string): boolean {
    const mark = Symbol();
    if (!this.isSecret(text)) this.#queued.add(mark);
    const taken = this.#submit({ text, automated: true, onSent: () => this.#queued.delete(mark) });
    if (!taken) this.#queued.delete(mark);
    return taken;
  }

  #answered(): void {
    for (const line of this.#unanswered) {
      if (!line.left) continue;
      line.settle(true);
      this.#unanswered.delete(line);
    }
  }

  #submit(line: Line): boolean {
    if (this.#held) {
      if (this.#held.length < QUEUE_LIMIT) return this.#held.push(line) > 0;
      this.court.events.emit('notice', { kind: 'not-sent', reason: 'queue-full' });
      return false;
    }
    const password = LOGIN.exec(line.text)?.[1];
    if (password === undefined) {
      if (!holdsPassword(line.text, this.court.session.server.software)) return this.#send(line);
      for (const { secret, lead } of echoesOf(line.text.trim())) this.link.conceal(secret, lead);
      return this.#send({ ...line, text: line.text.trim() });
    }
    this.link.conceal(`/login ${password}`);
    // With a space before it, the command would be said aloud.
    if (!this.court.session.quirks.twoStepLogin) return this.#send({ ...line, text: `/login ${password}` });
    return this.#logInByPrompt({ ...line, text: password });
  }

  /** The password waits for the prompt: without one, as when already logged in, everyone would read it. */
  #logInByPrompt(password: Line): boolean {
    const finish = (): void => {
      const held = this.#held ?? [];
      this.#held = undefined;
      if (this.#prompted) this.#send(password);
      for (const line of held) this.#submit(line);
    };
    if (this.#prompted) return this.#send(password);
    const onSent = (): void => this.link.afterAnswers(finish);
    const taken = this.link.send({ ...this.#outgoing('/login', password.automated), onSent });
    if (taken) this.#held = [];
    return taken;
  }

  #send({ text, automated, onSent }: Line): boolean {
    this.#prompted = false;
    return this.link.send({ ...this.#outgoing(text, automated), onSent });
  }

  #outgoing(text: string, automated: boolean): Outgoing {
    return { packet: { type: 'CT', name: this.speaker, text }, automated };
  }
}
