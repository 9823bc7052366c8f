import type { Library } from '../../../assets/library.js';
import type { Id } from '../../../case/case.js';
import { type ArtSources, caseLibrary, useCaseArt } from '../../../client/cases/case-art.js';
import type { CaseFile } from '../../../client/cases/case-file.js';
import { Autosave } from '../../../client/cases/editing/autosave.js';
import { CaseEditor } from '../../../client/cases/editing/case-editor.js';
import { LinePreview } from '../../../client/cases/editing/line-preview.js';
import { Review } from '../../../client/cases/editing/review.js';
import { type CaseChoices, RecentCases } from '../../../client/cases/recent-cases.js';
import type { Art } from '../../../client/media/art/art.js';
import { CourtSound } from '../../../client/media/sound/court-sound.js';
import { systemClock } from '../../../common/clock.js';
import { t } from '../../../common/i18n.js';
import { BUILT_IN_THEME } from '../../../content/theme-chain.js';
import { replaySession } from '../../../court/session/state.js';
import { Props } from '../../../court/stage/props.js';
import { ASSIZE } from '../../../protocol/dialects/assize.js';
import type { Dialect } from '../../../protocol/dialects/dialect.js';
import { DIALECTS } from '../../../protocol/dialects/list.js';
import { ChosenTheme } from '../../shared/ao2-theme/chosen-theme.js';
import type { Skin } from '../../shared/ao2-theme/skin.js';
import type { CourtView } from '../../shared/courtroom/parts.js';
import type { Services } from '../../shared/window/services.js';
import type { Page } from './page.js';

/** The controls offer all that a case can hold, whatever the server that it is checked against. */
const NO_SERVER = { ...replaySession(), dialect: ASSIZE };

/** What the pages of one open case share. It also stands in for a server's tab, for the controls and pickers. */
export class Desk implements CourtView {
  readonly editor: CaseEditor;
  readonly autosave: Autosave;
  readonly review: Review;
  readonly preview: LinePreview;
  readonly library: Library;
  readonly sound: CourtSound;
  readonly theme: ChosenTheme;
  /** Set to have the page's main field take the keyboard when it is next drawn. */
  wantsFocus = true;
  readonly #recent: RecentCases;
  #props: Props;
  readonly #sections: readonly (() => readonly Page[])[];

  constructor(
    readonly services: Services,
    readonly file: CaseFile,
    at: Id,
    sections: readonly ((desk: Desk) => () => readonly Page[])[],
  ) {
    const { assets, audio, desktop, profile, redraw, toasts } = services;
    this.#recent = new RecentCases(profile);
    const library = (this.library = caseLibrary(assets, this.sources));
    const editor = (this.editor = new CaseEditor({ value: file.value, at }, systemClock));
    const propsFor = (skin?: Skin): Props =>
      new Props(library, skin?.choice ?? BUILT_IN_THEME, 'speculative');
    this.#props = propsFor();
    this.theme = new ChosenTheme(services, library, { onChange: (skin) => (this.#props = propsFor(skin)) });
    this.sound = new CourtSound(audio.mixer, library);
    const timeOf = (time: number): number => this.preview.player?.clockTimeOf(time) ?? time;
    const sound = new CourtSound(audio.mixer, library, { timeOf });
    this.preview = new LinePreview(library, systemClock, { sound, changed: redraw });
    this.review = new Review(library, systemClock, {
      changed: redraw,
      fault: (error) => desktop.fault(error),
    });
    this.autosave = new Autosave(file, editor, systemClock, {
      changed: () => {
        if (this.#recent.get(file.path).title !== file.value.title)
          this.#recent.change(file.path, { title: file.value.title });
        redraw();
      },
      reloaded: () => toasts.show(t('Another program changed this case. Undo brings back your version.')),
    });
    library.subscribe(() => {
      this.preview.advance();
      redraw();
    });
    editor.events.on('changed', () => this.#check());
    this.#check();
    this.#sections = sections.map((section) => section(this));
  }

  /** The outline. */
  get pages(): Page[] {
    return this.#sections.flatMap((section) => section());
  }

  get art(): Art {
    return this.services.artStore.artFor(this.library);
  }

  get visit(): CourtView['visit'] {
    const session = { ...NO_SERVER, background: this.preview.player?.session?.background ?? '' };
    return { court: { library: this.library, props: this.#props, session } };
  }

  get choices(): CaseChoices {
    return this.#recent.get(this.file.path);
  }

  get sources(): ArtSources {
    const { assets: url, reach } = this.choices;
    return { art: this.file.art, origin: url === '' ? undefined : { url, reach } };
  }

  /** The server software that the case is checked against. */
  get dialect(): Dialect | undefined {
    const { software } = this.choices;
    return DIALECTS.find(({ family }) => family === software);
  }

  pageAt(id: Id, pages = this.pages): Page | undefined {
    return pages.find((page) => page.id === id || page.holds?.(id));
  }

  choose(change: Partial<CaseChoices>): void {
    this.#recent.change(this.file.path, change);
    if ('assets' in change) useCaseArt(this.library, this.sources);
    this.#check();
  }

  /** Goes there, ready to type. */
  go(at: Id): void {
    this.editor.go(at);
    this.wantsFocus = true;
  }

  /** Shows the error, if the work ends in one. */
  attempt(work: Promise<unknown>): void {
    const { redraw, toasts } = this.services;
    work.then(redraw, toasts.showError);
  }

  async close(): Promise<void> {
    this.preview.close();
    this.review.close();
    this.theme.close();
    this.library.close();
    await this.autosave.close();
    if (!this.autosave.saved) this.services.toasts.show(this.autosave.trouble, { tone: 'error' });
  }

  #check(): void {
    this.review.request(this.editor.value, this.dialect);
  }
}
