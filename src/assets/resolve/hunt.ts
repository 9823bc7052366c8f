import type { AssetRef, Spelling } from '../../content/asset-ref.js';
import type { CharIni } from '../../content/char-ini.js';
import { normalisePath } from '../../content/base-path.js';
import type { Demand } from '../asset-types.js';
import type { Payload } from '../fetch/payload.js';
import { fold } from '../mounts/mount.js';
import { type Candidate, FORMATS, homeOf, urlOf } from './candidates.js';
import { type Hints, isKnownCharacter, planWaves, rivalsOf } from './guesses.js';
import type { Effort, ServerFolders } from './server-folders.js';

/** These come many to a folder and under many names, so its listing is worth a round trip. */
const LISTED_FIRST = ['sprite', 'background', 'misc'];

export interface Hit {
  readonly candidate: Candidate;
  readonly url: string;
  readonly payload: Payload;
}

/** One asset's search of one server. `tried` fills as it goes. */
export interface Search {
  readonly ref: AssetRef;
  readonly spellings: readonly Spelling[];
  readonly demand: Demand;
  readonly tried: string[];
  /** A character's char.ini, if it has one. */
  readonly character: (folder: string) => Promise<CharIni | undefined>;
}

/** The first search for an unknown character's emote. It tries every likely naming, so that the others need not. */
export interface Scout {
  readonly demand: Demand;
  readonly done: Promise<unknown>;
}

export interface Ground {
  readonly origin: string;
  readonly folders: ServerFolders;
  /** It is known whether the server lists its folders. */
  readonly probed: Promise<unknown>;
  readonly hints: Hints;
  readonly scout: Scout | undefined;
  /** Undefined if the server has no such file. */
  readonly fetch: (url: string, demand: Demand) => Promise<Payload | undefined>;
}

/** Editors fill the preanim column with the emote's own name, on rows that play none. */
function namesAsPreanim({ folder, emotes }: CharIni, path: string): boolean {
  return emotes.some(
    ({ preanim, sprite, mod }) =>
      (mod !== 0 || preanim !== sprite) &&
      fold(normalisePath(`characters/${folder}/${preanim}`)) === fold(path),
  );
}

/** One pass over the places where an asset may be: what is listed, and otherwise what is likely. */
export class Hunt {
  readonly asked: Candidate[] = [];
  readonly #missed = new Set<string>();

  constructor(
    private readonly search: Search,
    private readonly ground: Ground,
  ) {}

  /** `before` is where it was found in an earlier run. */
  async run(before: Candidate | undefined): Promise<Hit | undefined> {
    const { ref, spellings } = this.search;
    const { folders } = this.ground;
    const listed = await this.#listed(LISTED_FIRST.includes(ref.kind) ? 'read' : 'known');
    const shown = typeof listed === 'object' && (await this.#walk([listed]));
    if (shown) return shown;

    // A folder that is not listed at all may lie in a second base, which the server falls back on.
    // A host also leaves the pictures of a case's clues out of its listing.
    const open: Spelling[] = [];
    for (const spelling of spellings) {
      if (
        listed !== 'absent' ||
        ref.kind === 'evidence' ||
        !(spelling.rare === true || (await folders.coversHome(spelling)))
      )
        open.push(spelling);
    }
    const guessed = await this.#guess(open, 0, before);
    if (guessed) return guessed;

    const relisted = await this.#listed('fresh');
    if (relisted === 'absent') return undefined;
    return (
      (relisted && (await this.#walk([relisted]))) ??
      (await this.#guess(spellings, 1)) ??
      this.#guess(spellings, 2)
    );
  }

  async #listed(effort: Effort): ReturnType<ServerFolders['find']> {
    if (effort !== 'known') await this.ground.probed;
    const { ref, spellings, demand } = this.search;
    return this.ground.folders.find(
      spellings,
      [...this.ground.hints.preferred, ...FORMATS[ref.kind]],
      effort,
      demand,
    );
  }

  /** Each wave is planned when its turn comes, from all that has been learned by then. */
  async #guess(spellings: readonly Spelling[], wave: number, before?: Candidate): Promise<Hit | undefined> {
    const { hints, scout, folders } = this.ground;
    if (wave === 1) await scout?.done;
    const waves = planWaves(spellings, { ...hints, following: wave === 0 && scout !== undefined });
    const [first, likely] = waves;
    const spelling = this.search.spellings.find(({ path }) => path === before?.spelling.path);
    if (before && spelling) {
      // Its own rung is not guessed at again, and those above it are.
      const above = [...first, ...(spelling.shape ? [] : likely)].filter(
        (it) => spellings.indexOf(it.spelling) < spellings.indexOf(spelling),
      );
      first.splice(0, Infinity, ...above, { ...before, spelling });
    }
    const hit = (await this.#walk(first, true)) ?? (await this.#walk(waves.slice(1, wave + 1).flat()));
    if (hit && this.search.ref.kind !== 'evidence') await folders.noteFound(hit.candidate);
    return hit?.candidate.spelling.shape === 'bare' ? ((await this.#rival(hit.candidate)) ?? hit) : hit;
  }

  /** A prefixed sprite that outranks a bare one. A preanim must never stand in for its emote. */
  async #rival(bare: Candidate): Promise<Hit | undefined> {
    const { spellings, character } = this.search;
    const { hints, scout } = this.ground;
    const { path } = bare.spelling;
    const [ini] = await Promise.all([character(homeOf(path).replace('characters/', '')), scout?.done]);
    if (ini && !namesAsPreanim(ini, path)) return this.#walk(rivalsOf(bare, spellings, hints, false), true);
    const likely = isKnownCharacter(hints.host, bare.spelling) ? rivalsOf(bare, spellings, hints, false) : [];
    return (await this.#walk(likely, true)) ?? this.#walk(rivalsOf(bare, spellings, hints, true));
  }

  /** The live message asks for a whole wave at once; speculation goes one by one. The earliest hit wins. */
  async #walk(candidates: readonly Candidate[], together = false): Promise<Hit | undefined> {
    const { search, ground } = this;
    const wave = candidates
      .map((candidate) => ({ candidate, url: urlOf(ground.origin, candidate) }))
      .filter(({ url }) => !this.#missed.has(url));
    let decided = false;
    const demand: Demand = () => (decided ? 'cancelled' : search.demand());
    const answers = new Map<string, Promise<Payload | undefined>>();
    const ask = (url: string): Promise<Payload | undefined> => {
      const answer = answers.get(url) ?? ground.fetch(url, demand);
      answers.set(url, answer);
      // An answer behind the winner is never awaited.
      answer.catch(() => undefined);
      return answer;
    };
    try {
      for (const [rank, { candidate, url }] of wave.entries()) {
        if (together || search.demand() === 'live') for (const later of wave.slice(rank)) void ask(later.url);
        this.asked.push(candidate);
        search.tried.push(url);
        const payload = await ask(url);
        if (payload) return { candidate, url, payload };
        this.#missed.add(url);
      }
      return undefined;
    } finally {
      decided = true;
    }
  }
}
