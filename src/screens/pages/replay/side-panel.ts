import type { Library } from '../../../assets/library.js';
import type { Player } from '../../../client/replay/player.js';
import type { IcEntry, OocEntry } from '../../../client/visit/log/log-entries.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { SessionState } from '../../../court/session/state.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { column, Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { divider, panel } from '../../../ui/widgets/surfaces.js';
import { tabs } from '../../../ui/widgets/tabs.js';
import { caption, label } from '../../../ui/widgets/text.js';
import { evidenceRecord } from '../../panels/evidence/record.js';
import { icLog } from '../../shared/log/ic-log.js';
import type { LogServices, LogView } from '../../shared/log/log-view.js';
import { oocLog } from '../../shared/log/ooc-log.js';
import { penaltyBar } from '../../shared/stage/gauges.js';
import { trackTitle } from '../../shared/stage/names.js';
import type { Services } from '../../shared/window/services.js';
import { replayActions } from './actions.js';
import { SearchPanel } from './search-panel.js';

type Page = 'lines' | 'ic' | 'ooc' | 'evidence';

const STATUS_HEIGHT = 84;

/** What stands beside a replay's stage: its lines, logs and evidence, over the penalties and the music. */
export class SidePanel {
  #page: Page = 'lines';
  readonly #search: SearchPanel;
  readonly #ic: LogView<IcEntry>;
  readonly #ooc: LogView<OocEntry>;

  constructor(
    private readonly services: LogServices & Pick<Services, 'artStore' | 'commands'>,
    private readonly player: Player,
    private readonly library: Library,
  ) {
    this.#search = new SearchPanel(player);
    const { transcript } = player.survey;
    this.#ic = icLog(services, () => transcript.logsAt(player.position).ic);
    this.#ooc = oocLog(services, () => transcript.logsAt(player.position).ooc);
  }

  draw(ui: Ui, area: Rect): void {
    const { session } = this.player;
    panel(ui, area);
    const cut = new Cut(area);
    const choices = [
      { value: 'lines', label: t('Lines'), icon: icons.search },
      { value: 'ic', label: t('Log'), icon: icons.scales },
      { value: 'ooc', label: t('OOC'), icon: icons.chat },
      { value: 'evidence', label: t('Evidence'), icon: icons.briefcase },
    ] as const;
    this.#page = tabs<Page>(ui, inset(cut.top(size.large), 1, 0), choices, this.#page);
    const status = cut.bottom(STATUS_HEIGHT);
    ui.scope(this.#page, () => this.#drawPage(ui, inset(cut.rest, space.s)));
    divider(ui, status);
    if (session) drawStatus(ui, inset(status, space.m, 10), session);
    if (this.services.commands.invoked(ui, replayActions.search)) {
      this.#page = 'lines';
      this.#search.focus();
    }
  }

  #drawPage(ui: Ui, area: Rect): void {
    const { player, services } = this;
    if (this.#page === 'lines') this.#search.draw(ui, area);
    if (this.#page === 'ic') this.#ic.draw(ui, area);
    if (this.#page === 'ooc') this.#ooc.draw(ui, area);
    if (this.#page === 'evidence') {
      const art = services.artStore.artFor(this.library);
      evidenceRecord(ui, area, { art, services }, player.session?.evidence ?? []);
    }
  }
}

function drawStatus(ui: Ui, area: Rect, { penalties, track }: SessionState): void {
  const { color, font } = ui.theme;
  const cut = new Cut(area);
  const [titles, bars, music] = [cut.top(16, space.xs), cut.top(8), new Cut(cut.bottom(22), space.s)];
  caption(ui, column(titles, 0, 2, space.l), t('Defence'));
  caption(ui, column(titles, 1, 2, space.l), t('Prosecution'));
  penaltyBar(ui, column(bars, 0, 2, space.l), 'defense', penalties.defense);
  penaltyBar(ui, column(bars, 1, 2, space.l), 'prosecution', penalties.prosecution);
  drawIcon(ui.painter, icons.music, music.left(16), track ? color.accent : color.faint, { size: 16 });
  const name = trackTitle(track) || t('No music');
  label(ui, music.rest, name, { font: font.small, color: track ? color.text : color.faint });
}
