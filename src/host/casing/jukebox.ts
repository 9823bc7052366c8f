export interface Request {
  /** Whose it is. */
  readonly key: string;
  readonly who: string;
  readonly track: string;
  readonly length: Promise<number>;
}

interface Turn {
  readonly request: Request;
  end?: NodeJS.Timeout;
}

/** Plays each player's one request in turn, round and round. When none is left, the last track goes on looping. */
export class Jukebox {
  /** In the order of their turns. */
  readonly #requests = new Map<string, Request>();
  #turn: Turn | undefined;

  constructor(private readonly play: (track: string) => void) {}

  get playing(): Request | undefined {
    return this.#turn?.request;
  }

  /** What is to come, the next first. */
  get waiting(): Request[] {
    const all = [...this.#requests.values()];
    const last = (request: Request): number => Number(request.key === this.playing?.key);
    return all.filter((request) => request !== this.playing).sort((a, b) => last(a) - last(b));
  }

  /** Takes the place of that player's earlier request. */
  add(request: Request): void {
    this.#requests.set(request.key, request);
    if (!this.#turn) this.skip();
  }

  /** A track that is playing plays to its end. */
  withdraw(key: string): void {
    this.#requests.delete(key);
  }

  skip(): void {
    const ended = this.playing;
    clearTimeout(this.#turn?.end);
    const again = ended && this.#requests.get(ended.key);
    if (again && this.#requests.delete(again.key)) this.#requests.set(again.key, again);
    const [request] = this.#requests.values();
    const turn: Turn | undefined = (this.#turn = request && { request });
    if (!turn) return;
    if (turn.request.track !== ended?.track) this.play(turn.request.track);
    void turn.request.length.then((ms) => {
      if (this.#turn === turn) turn.end = setTimeout(() => this.skip(), ms).unref();
    });
  }

  clear(): void {
    this.#requests.clear();
    this.skip();
  }
}
