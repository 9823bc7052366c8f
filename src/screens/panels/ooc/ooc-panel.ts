import { schema } from '../../../client/settings/schema.js';
import type { OocEntry } from '../../../client/visit/log/log-entries.js';
import { Macros, runMacro, type Macro } from '../../../client/visit/speaking/macros.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { fixed, flexible } from '../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { logActions } from '../../shared/log/actions.js';
import type { LogView } from '../../shared/log/log-view.js';
import { oocLog } from '../../shared/log/ooc-log.js';
import { pinItems } from '../../shared/log/pinning.js';
import { macroSlots, oocActions } from './actions.js';
import { chordOfMacro, macroList } from './macro-dialog.js';
import { OocInput } from './ooc-input.js';

type Context = ServerParts<
  | 'visit'
  | 'notebook'
  | 'reveal'
  | 'commands'
  | 'desktop'
  | 'dialogs'
  | 'profile'
  | 'redraw'
  | 'settings'
  | 'toasts'
>;

/** Out-of-character chat, with the macros that go through it. */
export class OocPanel implements Panel {
  readonly id = 'ooc';
  readonly icon = icons.chat;
  readonly view: LogView<OocEntry>;
  readonly input: OocInput;
  readonly #macros: Macros;

  constructor(private readonly context: Context) {
    const { services, visit } = context;
    this.view = oocLog(services, () => visit.court.logs.ooc);
    this.view.lineItems = pinItems(context);
    this.input = new OocInput(context);
    this.#macros = new Macros(services.profile.store('macros'));
  }

  get title(): string {
    return t('OOC');
  }

  get marked(): boolean {
    return this.view.unseen;
  }

  /** Call before the IC log's, so that the search key finds whichever log the player is at. */
  offer(ui: Ui): void {
    const { services, reveal, visit } = this.context;
    const { commands, dialogs } = services;
    if (commands.invoked(ui, oocActions.focus)) this.input.begin();
    if (commands.invoked(ui, oocActions.macros))
      dialogs.open(macroList({ commands, dialogs, drafts: visit.drafts }, this.#macros, this.#run));
    if (commands.invoked(ui, logActions.searchOoc) || this.#searchKey(ui)) {
      reveal(this.id);
      this.view.openSearch();
    }
    for (const macro of this.#macros.all) {
      const action = macroSlots[macro.slot];
      if (action && commands.invoked(ui, action)) this.#run(macro);
    }
  }

  draw(ui: Ui, area: Rect): void {
    const zoom = this.context.services.settings.get(schema.look.inputZoom) / 100;
    const cut = new Cut(area, space.s);
    const row = cut.bottom(Math.round(size.control * Math.max(1, zoom)));
    const macros = (place: Rect): void => {
      const asked = iconButton(ui, place, t('Run a macro'), icons.bolt);
      contextMenu(ui, t('Macro menu'), asked && this.#macroMenu(ui), place);
    };
    this.view.draw(ui, cut.rest);
    const items = [
      flexible(76, (place) => this.input.drawName(ui, place), { most: 140 }),
      flexible(180, (place) => this.input.drawMessage(ui, place), { grow: 3, least: 60 }),
      fixed(size.control, macros),
    ];
    layRow(ui, row, items, { gap: space.xs });
  }

  #macroMenu(ui: Ui): MenuItem[] {
    const { commands } = this.context.services;
    return [
      ...this.#macros.all.map((macro) => ({
        label: macro.name,
        chord: chordOfMacro(commands, macro),
        run: () => this.#run(macro),
      })),
      { ...commands.menuItem(ui, oocActions.macros), separated: true },
      commands.menuItem(ui, oocActions.savedLogin),
    ];
  }

  #searchKey(ui: Ui): boolean {
    const here = this.input.hasFocus(ui) || this.view.hasFocus(ui);
    return here && ui.key(this.context.services.commands.chordOf(logActions.search));
  }

  readonly #run = (macro: Macro): void => runMacro(macro, this.context.visit);
}
