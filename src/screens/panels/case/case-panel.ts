import { CaseRun } from '../../../client/cases/live/case-run.js';
import { SavedRuns } from '../../../client/cases/live/saved-runs.js';
import { RecentCases } from '../../../client/cases/recent-cases.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { pickFile } from '../../shared/files/pick.js';
import { showCase } from './actions.js';
import { drawChooser } from './chooser.js';
import { RunView } from './run-view.js';

type Context = ServerParts<
  'visit' | 'art' | 'reveal' | 'commands' | 'dialogs' | 'profile' | 'redraw' | 'toasts'
>;

/** It has no tab until the player asks for it, or comes back to a case that they were running. */
export class CasePanel implements Panel {
  readonly id = 'case';
  readonly icon = icons.gavel;
  readonly besideStage = true;
  readonly least = { width: 260, height: 230 };
  available = false;
  readonly #recent: RecentCases;
  readonly #saved: SavedRuns;
  #view: RunView | undefined;
  #opening: Promise<void> = Promise.resolve();

  constructor(private readonly context: Context) {
    const { services, visit } = context;
    this.#recent = new RecentCases(services.profile);
    this.#saved = new SavedRuns(services.profile, visit.address.url);
    const stopListening = visit.court.events.on('joined', () => {
      stopListening();
      this.#opening = this.#saved.interrupted().then((path) => this.#open(path));
    });
  }

  get title(): string {
    return t('Case');
  }

  get run(): CaseRun | undefined {
    return this.#view?.run;
  }

  open(path: string | undefined): Promise<void> {
    return (this.#opening = this.#opening.then(() => this.#open(path)));
  }

  offer(ui: Ui): void {
    if (!this.available && this.context.services.commands.invoked(ui, showCase)) this.#reveal();
    this.#view?.offer(ui);
  }

  draw(ui: Ui, area: Rect): void {
    const { services } = this.context;
    if (this.#view) {
      this.#view.draw(ui, area);
      return;
    }
    const browse = (): void =>
      void pickFile(services, { title: t('Open a case'), extensions: ['.toml', '.zip'] }).then((path) =>
        this.open(path),
      );
    const chosen = drawChooser(ui, area, this.#recent.all, browse, () => (this.available = false));
    if (chosen !== undefined) void this.open(chosen);
  }

  async close(): Promise<void> {
    await this.#opening;
    await this.run?.close(false);
  }

  #reveal(): void {
    this.available = true;
    this.context.reveal(this.id);
    this.context.services.redraw();
  }

  #closeCase(): Promise<void> | undefined {
    const { run } = this;
    this.#view = undefined;
    return run?.close(true);
  }

  async #open(path: string | undefined): Promise<void> {
    if (path === undefined) return;
    const { visit, services } = this.context;
    try {
      await Promise.all([this.#closeCase(), this.#recent.ready, this.#saved.interrupted()]);
      const run = await CaseRun.open(visit, path, this.#saved, (text, tone) =>
        services.toasts.show(text, { tone }),
      );
      this.#recent.opened(run.path, run.value.title);
      this.#view = new RunView(this.context, run, () => void this.#closeCase());
      this.#reveal();
    } catch (error) {
      this.#saved.set(path, { ...this.#saved.get(path), open: false });
      services.toasts.showError(error);
    }
  }
}
