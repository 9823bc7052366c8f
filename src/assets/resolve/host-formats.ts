import type { AssetKind, AssetRef } from '../../content/asset-ref.js';
import type { ServerExtensions } from '../../content/extensions.js';
import { type Candidate, type Expectation, FORMATS, type Shape, shapeOf } from './candidates.js';

/** Old hits fade, so a host that converts its files is followed, while one odd file changes nothing. */
const FADE = 0.9;
const MAX_FOLDERS = 5000;

export interface HostRecord {
  /** From extensions.json; absent until the server has been asked for it. */
  manifest?: ServerExtensions;
  /** Recent hits by kind, then by extension or by `lower` and `written`. */
  readonly scores: Partial<Record<string, Record<string, number>>>;
}

const folderIn = (path = ''): string => path.split('/', 2).join('/');

/** Files of one character or background tend to share a format. */
const folderOf = ({ kind, spellings }: AssetRef): string => `${kind}:${folderIn(spellings[0]?.path)}`;

/** What has been learned of one server's formats. Only hits teach; a miss changes nothing. */
export class HostFormats {
  readonly #folders = new Map<string, { format: string; shape?: Shape }>();
  /** Whether each folder with capitals in its name was found in lower case. */
  readonly #cases = new Map<string, boolean>();

  constructor(
    readonly record: HostRecord,
    private readonly onChange: () => void,
  ) {}

  setManifest(manifest: ServerExtensions): void {
    this.record.manifest = manifest;
    this.onChange();
  }

  expect(ref: AssetRef, preferred: readonly string[]): Expectation {
    const listed = this.record.manifest?.[ref.kind];
    const folder = this.#folders.get(folderOf(ref));
    const hits = Object.entries(this.record.scores[ref.kind] ?? {}).sort(([, a], [, b]) => b - a);
    const likely = new Set([
      ...preferred,
      ...(folder ? [folder.format] : []),
      ...hits.map(([format]) => format),
      ...(listed?.map((format) => format.replace(/\.static$/, '')) ?? firstGuesses(ref.kind)),
    ]);
    // In a manifest these two stand for sprites with no prefix.
    const onlyBare =
      ref.kind === 'sprite' && listed?.every((format) => ['.png', '.webp.static'].includes(format));
    const { lower = 0, written = 0 } = this.record.scores.case ?? {};
    const [only, ...others] = new Set(ref.spellings.map(({ path }) => folderIn(path)));
    const folderCase = others.length === 0 ? this.#cases.get(only ?? '') : undefined;
    return {
      likely: [...likely],
      unlikely: FORMATS[ref.kind].filter((format) => !likely.has(format)),
      lowerCase: folderCase ?? lower >= written,
      caseKnown: folderCase !== undefined,
      shape: folder?.shape ?? (onlyBare ? 'bare' : undefined),
    };
  }

  learn(ref: AssetRef, { spelling, format, lowerCase }: Candidate): void {
    if (spelling.path !== spelling.path.toLowerCase()) this.#score('case', lowerCase ? 'lower' : 'written');
    const home = folderIn(spelling.path);
    if (this.#cases.size >= MAX_FOLDERS) this.#cases.clear();
    if (home !== spelling.path && home !== home.toLowerCase()) this.#cases.set(home, lowerCase);
    if (format === '') return;
    this.#score(ref.kind, format);
    if (this.#folders.size >= MAX_FOLDERS) this.#folders.clear();
    // A bare name is never promoted: beside an `(a)X` it is usually that emote's preanim.
    const shape = shapeOf(spelling);
    const folder = folderOf(ref);
    this.#folders.set(folder, { format, shape: shape === 'bare' ? this.#folders.get(folder)?.shape : shape });
  }

  #score(topic: string, winner: string): void {
    const scores = (this.record.scores[topic] ??= {});
    for (const [name, score] of Object.entries(scores)) scores[name] = score * FADE;
    scores[winner] = (scores[winner] ?? 0) + 1;
    this.onChange();
  }
}

function firstGuesses(kind: AssetKind): readonly string[] {
  return kind === 'background' ? ['.png', ...FORMATS.background] : FORMATS[kind];
}
