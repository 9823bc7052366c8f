import type { AssetRef, Facts, TextInfo } from '../asset-ref.js';
import { firstOf, local } from '../base-path.js';
import { BUILT_IN_THEME, IniChain, type ThemeChoice, themeChain, themeIniRefs } from '../theme-chain.js';

/** What lays out and letters a courtroom. Each part is the same object until its file changes. */
export interface ThemeFiles {
  readonly design: IniChain;
  readonly fonts: IniChain;
  /** The first along the chain: style sheets are not merged. */
  readonly sheet: TextInfo | undefined;
}

/** `misc` is a speaker's chatbox pack, which may move and reletter the chatbox. */
export function knownThemeFiles(facts: Facts, theme: ThemeChoice, misc = ''): ThemeFiles | 'pending' {
  const read = (file: string): IniChain => IniChain.read(facts, themeIniRefs(theme, file, misc), 'live');
  const [design, fonts] = [read('courtroom_design.ini'), read('courtroom_fonts.ini')];
  const sheet = facts.text(firstOf('text', themeChain(theme, 'courtroom_stylesheets.css')), 'live');
  if (design.pending || fonts.pending || sheet === 'pending') return 'pending';
  return { design, fonts, sheet: sheet === 'missing' ? undefined : sheet };
}

export function sameFiles(a: ThemeFiles, b: ThemeFiles): boolean {
  return a.sheet === b.sheet && a.design.sameAs(b.design) && a.fonts.sameAs(b.fonts);
}

/**
 * The picture of a widget, by the first of its names that exists. A PNG comes first, and the built-in theme is left
 * out, because an animation of the same name is a shout's bubble and not its button.
 */
export function widgetImageRef(theme: ThemeChoice, ...names: string[]): AssetRef {
  const paths = names.flatMap((name) => themeChain(theme, name).map((place) => local(place).path));
  const own = paths.filter((path) => !path.startsWith(`themes/${BUILT_IN_THEME.name}/`));
  return firstOf('misc', own.flatMap((path) => [`${path}.png`, path]).map(local));
}

/** The subtheme in force. The setting is a folder's name, `server` to obey the server, or `default` for none. */
export function chooseSubtheme(setting: string, fromServer: string): string {
  const name = (setting.trim().toLowerCase() === 'server' ? fromServer : setting).trim();
  // A server may name a folder of the theme, and nothing outside it.
  return /^(default|\.+)$|[/\\\p{Cc}]/iu.test(name) ? '' : name;
}
