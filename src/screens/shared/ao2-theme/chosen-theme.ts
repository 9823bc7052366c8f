import type { Library } from '../../../assets/library.js';
import { schema } from '../../../client/settings/schema.js';
import { t } from '../../../common/i18n.js';
import { chooseSubtheme, knownThemeFiles, sameFiles } from '../../../content/theme/theme-files.js';
import type { Services } from '../window/services.js';
import { loadFonts } from './font-files.js';
import { Skin } from './skin.js';
import { listThemes } from './theme-list.js';

export interface ThemeHooks {
  /** The subtheme that the server asks for. */
  readonly serverSubtheme?: () => string;
  readonly onChange?: (skin: Skin | undefined) => void;
}

/** Keeps the theme that the settings name loaded. Until another has loaded whole, the last one stays. */
export class ChosenTheme {
  /** Undefined while no theme is chosen, or if it cannot be used. */
  skin: Skin | undefined;
  /** The chosen theme's folder, once it has been found and its fonts added. */
  #found: { readonly name: string; readonly families: ReadonlyMap<string, string> } | undefined;
  #searches = 0;
  #complaint = '';
  readonly #stops: (() => void)[];

  constructor(
    private readonly services: Pick<Services, 'settings' | 'toasts' | 'desktop' | 'redraw'>,
    private readonly library: Library,
    private readonly hooks: ThemeHooks = {},
  ) {
    const { settings } = services;
    this.#stops = [
      settings.follow(
        (it) => it.get(schema.look.theme),
        () => this.reload(),
      ),
      settings.follow(
        (it) => it.get(schema.look.subtheme),
        () => this.refresh(),
      ),
      // A theme that was not there may have been mounted since, and one that was may have gone.
      library.subscribe(() => (this.#complaint === '' ? this.refresh() : this.#search())),
    ];
  }

  /** Looks for the theme and its fonts again, and repeats any complaint. */
  reload(): void {
    this.#complaint = '';
    this.#search();
  }

  /** Takes up whatever has changed in the theme's files or in the choice of subtheme. */
  refresh(): void {
    if (!this.#found) return;
    const { name, families } = this.#found;
    const setting = this.services.settings.get(schema.look.subtheme);
    const choice = { name, subtheme: chooseSubtheme(setting, this.hooks.serverSubtheme?.() ?? '') };
    const files = knownThemeFiles(this.library, choice);
    if (files === 'pending') return;
    const last = this.skin;
    const same = last?.families === families && last.choice.subtheme === choice.subtheme;
    if (same && sameFiles(last.files, files)) return;

    const skin = new Skin(choice, files, this.library, families);
    const keys = skin.design.lacking.join(', ');
    if (keys === '') this.#adopt(skin);
    else if (files.design.files.length === 0)
      this.#refuse(t('The theme “{name}” has no courtroom_design.ini.', { name }));
    else
      this.#refuse(
        t('The courtroom_design.ini of the theme “{name}” gives no place to: {keys}.', { name, keys }),
      );
  }

  close(): void {
    this.#searches++;
    this.#found = undefined;
    for (const stop of this.#stops) stop();
  }

  #search(): void {
    this.#find(++this.#searches).catch((error: unknown) => this.services.desktop.fault(error));
  }

  async #find(search: number): Promise<void> {
    const wanted = this.services.settings.get(schema.look.theme).trim();
    const themes = wanted === '' ? [] : await listThemes(this.library);
    const name = themes.find((it) => it.toLowerCase() === wanted.toLowerCase());
    const found = name === undefined ? undefined : { name, families: await loadFonts(this.library, name) };
    if (search !== this.#searches) return;
    this.#found = found;
    if (found) this.refresh();
    else if (wanted === '') this.#adopt(undefined);
    else this.#refuse(t('No mounted base has the theme “{name}” in its themes folder.', { name: wanted }));
  }

  #refuse(cause: string): void {
    const isNews = cause !== this.#complaint;
    this.#adopt(undefined, cause);
    if (isNews)
      this.services.toasts.show(t('{cause} Assize’s own layout is in use.', { cause }), { tone: 'warning' });
  }

  #adopt(skin: Skin | undefined, complaint = ''): void {
    this.#complaint = complaint;
    if (skin === this.skin) return;
    this.skin = skin;
    this.hooks.onChange?.(skin);
    this.services.redraw();
  }
}
