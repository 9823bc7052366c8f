import * as v from 'valibot';
import type { Profile } from '../../profile/profile.js';
import type { StoredMap } from '../../profile/stored-map.js';

const bookmark = v.object({ id: v.string(), index: v.pipe(v.number(), v.integer(), v.minValue(0)) });
const names = v.fallback(v.array(v.string()), []);

const progress = v.object({
  /** The next cue of the winning path. */
  at: v.fallback(bookmark, { id: '', index: 0 }),
  /** The aside that is being played first, by its id, and the next cue in it. */
  aside: v.fallback(v.nullable(bookmark), null),
  /** By a role's name, whether a player speaks its lines. */
  played: v.fallback(v.record(v.string(), v.boolean()), {}),
  /** The items that this run has put before everyone, and those that it has given to some roles. */
  shown: names,
  given: names,
  /** The words of each statement that was amended, before and after, oldest first. */
  amended: v.fallback(v.array(v.tuple([v.string(), v.string()])), []),
  /** The area that it was last run in. */
  area: v.fallback(v.string(), ''),
  /** Whom an area was found to let the host speak as. akashi, with iniswaps off, allows the characters on its list. */
  voices: v.fallback(
    v.nullable(v.object({ area: v.string(), leave: v.picklist(['anyone', 'listed', 'nobody']) })),
    null,
  ),
  /** Whether it opens by itself on joining the server. */
  open: v.fallback(v.boolean(), false),
});

/** How far a case has been run on one server. It holds no brief or note. */
export type Progress = Readonly<v.InferOutput<typeof progress>>;

export const AT_THE_START: Progress = v.parse(progress, {});

/** The runs on one server, by their cases' paths. */
export class SavedRuns {
  readonly #store: StoredMap;
  readonly #prefix: string;

  constructor(profile: Pick<Profile, 'store'>, server: string) {
    this.#store = profile.store('case-runs');
    this.#prefix = `${server} `;
  }

  /** The case that was being run here when the window last closed. */
  async interrupted(): Promise<string | undefined> {
    await this.#store.ready;
    return [...this.#store.entries.keys()]
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length))
      .find((path) => this.get(path).open);
  }

  get(path: string): Progress {
    const read = v.safeParse(progress, this.#store.get(this.#prefix + path));
    return read.success ? read.output : AT_THE_START;
  }

  /** It is written at once, since a cue that a crash forgot would be sent twice. */
  set(path: string, value: Progress): void {
    this.#store.set(this.#prefix + path, value);
    void this.#store.flush();
  }
}
