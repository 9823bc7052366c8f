import type { AssetRef, Facts, Known, TextInfo, Urgency } from './asset-ref.js';
import { type Place, firstOf, local } from './base-path.js';
import { type Ini, parseIni } from './ini.js';

/** The AO2 theme in use: a folder under `themes/`, and one inside that or ''. */
export interface ThemeChoice {
  readonly name: string;
  readonly subtheme: string;
}

/** Ships with Assize and is always mounted, so every chain ends in it. */
export const BUILT_IN_THEME: ThemeChoice = { name: 'assize', subtheme: '' };

/** Whose files may override the theme's. Absent or '' skips the step. */
export interface Overrides {
  readonly character?: string;
  readonly misc?: string;
}

/** Where a themed file may be, best first. A server is asked only for the character's and the misc pack's. */
export function themeChain(theme: ThemeChoice, file: string, { character, misc }: Overrides = {}): Place[] {
  const root = `themes/${theme.name}`;
  const sub = theme.subtheme && `${root}/${theme.subtheme}`;
  const folders = [
    character && `characters/${character}`,
    misc && sub && `${sub}/misc/${misc}`,
    misc && `${root}/misc/${misc}`,
    sub,
    misc && `misc/${misc}`,
    root,
    'themes/default',
  ];
  return [
    ...folders.flatMap((folder) => (folder ? `${folder}/${file}` : [])),
    local(file),
    `themes/${BUILT_IN_THEME.name}/${file}`,
  ];
}

/** One ref for each copy of an INI file along the chain, best first. */
export function themeIniRefs(theme: ThemeChoice, file: string, misc = ''): AssetRef[] {
  return firstOf('text', themeChain(theme, file, { misc })).spellings.map((place) =>
    firstOf('text', [place]),
  );
}

const parsed = new WeakMap<TextInfo, Ini>();

/** An INI file, parsed once for as long as it is unchanged. */
export function knownIni(facts: Facts, ref: AssetRef, urgency: Urgency): Known<Ini> {
  const file = facts.text(ref, urgency);
  if (typeof file === 'string') return file;
  const ini = parsed.get(file) ?? parseIni(file.text);
  parsed.set(file, ini);
  return ini;
}

/** The copies of one INI file along the chain. Values fall through them key by key. */
export class IniChain {
  constructor(
    readonly files: readonly Ini[],
    /** Some copy has yet to arrive, so values may change. */
    readonly pending = false,
  ) {}

  static read(facts: Facts, refs: readonly AssetRef[], urgency: Urgency): IniChain {
    const known = refs.map((ref) => knownIni(facts, ref, urgency));
    return new IniChain(
      known.filter((file) => typeof file !== 'string'),
      known.includes('pending'),
    );
  }

  /** Whether it holds the very same parses, so that what was worked out from the other still stands. */
  sameAs({ files }: IniChain): boolean {
    return files.length === this.files.length && files.every((file, index) => file === this.files[index]);
  }

  get(key: string, section = ''): string | undefined {
    for (const file of this.files) {
      const value = file.get(section, key);
      if (value !== undefined) return value;
    }
    return undefined;
  }
}
