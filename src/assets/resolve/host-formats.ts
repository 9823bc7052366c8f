import type { AssetKind, Spelling } from '../../content/asset-ref.js';
import type { ServerExtensions } from '../../content/extensions.js';
import { type Candidate, homeOf } from './candidates.js';

/** Old hits fade, so a host that converts its files is followed, while one odd file changes nothing. */
const FADE = 0.9;
const MAX_FOLDERS = 500;
const FORMATS_A_TOPIC = 2;
/** Misses, with no hit, after which a folder is taken to lack a whole family of files. */
const LACKING = 3;
/** The score of four hits in one letter case. */
const SETTLED = 3.4;

/** What a format is learned for: a kind of asset, or one way of naming an emote. */
export type Topic = AssetKind | NonNullable<Spelling['shape']>;

/** What one character, background or pack has shown. */
export interface FolderRecord {
  /** For a name with capitals: whether it was found in lower case. */
  lowerCase?: boolean;
  /** By topic, the latest first. */
  formats?: Partial<Record<string, string[]>>;
  /** By family: the misses so far, or 0 once there has been a hit. */
  misses?: Partial<Record<string, number>>;
}

export interface HostRecord {
  /** From extensions.json; absent until the server has been asked for it. */
  manifest?: ServerExtensions;
  /** Recent hits: formats by topic, `lower` and `written` under `case`, and emotes' names under `shape`. */
  readonly scores: Partial<Record<string, Record<string, number>>>;
  /** By path, the longest unused first. */
  folders?: Record<string, FolderRecord>;
}

/** What has been learned of one server, and of each of its characters and backgrounds. */
export class HostFormats {
  constructor(
    readonly record: HostRecord,
    private readonly onChange: () => void,
  ) {
    this.doubtMisses();
  }

  setManifest(manifest: ServerExtensions): void {
    this.record.manifest = manifest;
    this.onChange();
  }

  /** Across the server, the commonest first. */
  seen(topic: Topic): string[] {
    const scores = Object.entries(this.record.scores[topic] ?? {});
    return scores.sort(([, a], [, b]) => b - a).map(([format]) => format);
  }

  seenBeside({ path }: Spelling, topic: Topic): readonly string[] {
    return this.#folder(path)?.formats?.[topic] ?? [];
  }

  /** The share of recent characters whose emotes have no prefix. Undefined until one has been found. */
  get bareShare(): number | undefined {
    const { shape } = this.record.scores;
    return shape && (shape.bare ?? 0) / Object.values(shape).reduce((sum, score) => sum + score, 0);
  }

  /** Whether to try a path in lower case, the likelier answer first. */
  cases({ path }: Spelling): boolean[] {
    if (path === path.toLowerCase()) return [true];
    const known = this.#folder(path)?.lowerCase;
    if (known !== undefined) return [known];
    const { lower = 0, written = 0 } = this.record.scores.case ?? {};
    return [lower >= written, lower < written];
  }

  /** The server has answered in one letter case several times, and never in the other. */
  get keepsOneCase(): boolean {
    const scores = Object.values(this.record.scores.case ?? {});
    return scores.length === 1 && scores.every((score) => score >= SETTLED);
  }

  lacks({ path, family = '' }: Spelling): boolean {
    return (this.#folder(path)?.misses?.[family] ?? 0) >= LACKING;
  }

  learn(kind: AssetKind, { spelling, format, lowerCase }: Candidate): void {
    const { path, shape, family } = spelling;
    if (path !== path.toLowerCase()) this.#score('case', lowerCase ? 'lower' : 'written');
    if (format !== '' && shape !== 'bare') this.#score(kind, format);
    // A roster's icons would crowd out the characters that have spoken.
    if (kind === 'icon') return;
    const folder = this.#touch(path);
    if (homeOf(path) !== homeOf(path).toLowerCase()) folder.lowerCase = lowerCase;
    if (family !== undefined) (folder.misses ??= {})[family] = 0;
    if (format === '') return;
    const topic = shape ?? kind;
    const before = this.seenBeside(spelling, topic);
    (folder.formats ??= {})[topic] = [...new Set([format, ...before])].slice(0, FORMATS_A_TOPIC);
    if (!shape || before.includes(format)) return;
    this.#score('shape', shape);
    this.#score(shape, format);
  }

  /** The server has none of these spellings. */
  learnMiss(spellings: readonly Spelling[]): void {
    for (const { path, family, shape = 'prefixed' } of spellings) {
      // An emote's three spellings are one miss.
      if (family === undefined || shape !== 'prefixed') continue;
      const misses = (this.#touch(path).misses ??= {});
      if (misses[family] !== 0) misses[family] = Math.min(LACKING, (misses[family] ?? 0) + 1);
    }
  }

  /** Has each folder asked once more for what it lacked, in case the server has gained it. */
  doubtMisses(): void {
    for (const { misses = {} } of Object.values(this.record.folders ?? {})) {
      for (const [family, count] of Object.entries(misses)) if (count === LACKING) misses[family] = count - 1;
    }
  }

  #folder(path: string): FolderRecord | undefined {
    return this.record.folders?.[`${homeOf(path)}/`];
  }

  #touch(path: string): FolderRecord {
    const key = `${homeOf(path)}/`;
    const folders = (this.record.folders ??= {});
    const folder = folders[key] ?? {};
    Reflect.deleteProperty(folders, key);
    folders[key] = folder;
    for (const oldest of Object.keys(folders).slice(0, -MAX_FOLDERS)) Reflect.deleteProperty(folders, oldest);
    this.onChange();
    return folder;
  }

  #score(topic: string, winner: string): void {
    const scores = (this.record.scores[topic] ??= {});
    for (const [name, score] of Object.entries(scores)) scores[name] = score * FADE;
    scores[winner] = (scores[winner] ?? 0) + 1;
    this.onChange();
  }
}
