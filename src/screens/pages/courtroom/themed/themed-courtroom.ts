import { schema } from '../../../../client/settings/schema.js';
import { intersection, isEmpty, type Rect } from '../../../../common/rect.js';
import { BUILT_IN_THEME } from '../../../../content/theme-chain.js';
import { Cut } from '../../../../ui/layout.js';
import type { Ui } from '../../../../ui/ui.js';
import { drawViewport } from '../../../panels/stage/viewport.js';
import { ChosenTheme } from '../../../shared/ao2-theme/chosen-theme.js';
import { stageLook, viewportLook } from '../../../shared/ao2-theme/stage-look.js';
import type { ServerParts } from '../../../shared/courtroom/parts.js';
import type { StageLook } from '../../../shared/stage/look.js';
import { Wardrobe } from '../../characters/wardrobe.js';
import type { CourtFeatures } from '../features.js';
import { themeActions } from './actions.js';
import { drawJudgeButtons, drawPenaltyBars, drawTimers } from './bench-widgets.js';
import { Canvas } from './canvas.js';
import { drawCharacterPage } from './character-page.js';
import { drawIcLog, drawOoc } from './chat-widgets.js';
import { Drawer } from './drawer.js';
import { EvidenceWidgets } from './evidence-widgets.js';
import { ListWidgets } from './list-widgets.js';
import { drawDropdowns, drawEmotes, drawIniswap, drawInputs, drawSwitches } from './speaking-widgets.js';
import { drawSystemButtons, drawVolumes } from './system-widgets.js';

type Context = ServerParts<
  | 'visit'
  | 'art'
  | 'isActive'
  | 'assets'
  | 'commands'
  | 'desktop'
  | 'dialogs'
  | 'profile'
  | 'redraw'
  | 'settings'
  | 'toasts'
>;

/** The panels that need no drawer while the theme has a place for all these widgets. */
const IN_THEME: Readonly<Partial<Record<string, readonly string[]>>> = {
  stage: [],
  speak: [],
  log: ['ic_chatlog'],
  ooc: ['server_chatlog', 'ooc_chat_message', 'ooc_chat_name'],
  music: ['music_list', 'music_search'],
  areas: ['music_list', 'music_search', 'switch_area_music'],
  players: ['player_list'],
  evidence: ['evidence_button', 'evidence_background', 'evidence_buttons'],
};

/** The courtroom and character select as the player's AO2 theme lays them out. */
export class ThemedCourtroom {
  readonly #theme: ChosenTheme;
  readonly #drawer: Drawer;
  readonly #lists: ListWidgets;
  readonly #evidence: EvidenceWidgets;
  readonly #wardrobe: Wardrobe;

  constructor(
    private readonly context: Context,
    private readonly features: CourtFeatures,
  ) {
    const { court } = context.visit;
    this.#drawer = new Drawer(context.services, features);
    this.#lists = new ListWidgets(features.panels);
    this.#evidence = new EvidenceWidgets(features.panels.evidence);
    this.#wardrobe = new Wardrobe(context);
    this.#theme = new ChosenTheme(context.services, court.library, {
      serverSubtheme: () => court.session.subtheme,
      onChange: (skin) => (court.stage.theme = skin?.choice ?? BUILT_IN_THEME),
    });
    court.events.on('subtheme', () => this.#theme.refresh());
    court.events.on('joined', () => this.#theme.refresh());
  }

  /** A theme is chosen and has loaded. */
  get active(): boolean {
    return this.#theme.skin !== undefined;
  }

  /** The theme's chatbox, for a viewport that is shown by itself. */
  lookFor(viewport: Rect): StageLook | undefined {
    return viewportLook(this.#theme.skin, viewport);
  }

  reveal(panel: string): void {
    const editing = panel === 'evidence' && this.features.panels.evidence.desk.editor !== undefined;
    if (editing || !IN_THEME[panel]?.every((key) => this.#shows(key))) this.#drawer.open = panel;
    else if (this.#drawer.open === panel) return;
    else if (panel === 'music' || panel === 'areas') this.#lists.show(panel);
    else if (panel === 'evidence') this.#evidence.show();
  }

  offer(ui: Ui): void {
    const { commands, settings, assets } = this.context.services;
    if (settings.get(schema.look.theme) === '' || !commands.invoked(ui, themeActions.reload)) return;
    assets.rescan();
    this.#theme.reload();
  }

  draw(ui: Ui, area: Rect): void {
    const { skin } = this.#theme;
    const window = skin?.design.box('courtroom');
    if (!skin || !window) return;
    const page = new Cut(area);
    const drawDrawer = this.#drawer.reserve(page);
    const canvas = Canvas.fit(ui, this.context, skin, window, page.rest);
    ui.scope('theme', () => ui.painter.clipped(canvas.area, () => this.#drawWidgets(canvas)));
    drawDrawer(ui);
  }

  drawCharacterSelect(ui: Ui, area: Rect): void {
    const { skin } = this.#theme;
    const { characters } = this.features;
    const window = skin?.design.box('char_select');
    const canvas = skin && window && Canvas.fit(ui, this.context, skin, window, area);
    if (!canvas?.place('char_buttons')) {
      characters.draw(ui, area);
      return;
    }
    ui.scope('theme select', () =>
      ui.painter.clipped(canvas.area, () => drawCharacterPage(canvas, characters.roster)),
    );
  }

  close(): void {
    this.#theme.close();
  }

  /** A theme may hide a widget by putting it outside the window. */
  #shows(key: string): boolean {
    const design = this.#theme.skin?.design;
    const [box, window] = [design?.box(key), design?.box('courtroom')];
    return (
      box !== undefined && window !== undefined && !isEmpty(intersection(box, { ...window, x: 0, y: 0 }))
    );
  }

  /** In AO2-Client's order, since themes overlap their widgets. */
  #drawWidgets(canvas: Canvas): void {
    const { ui, skin, area, scale } = canvas;
    const { speaker } = this.features.panels.speak;
    const viewport = canvas.place('viewport');
    canvas.backdrop('courtroombackground', viewport && intersection(viewport, area));
    const behind = (): void => canvas.backdrop('courtroombackground');
    if (viewport) drawViewport(ui, viewport, this.context, { ...stageLook(skin, area, scale), behind });
    // A log has one scroll position, so it shows in the drawer or in the theme but not in both.
    if (this.#drawer.open !== 'log') drawIcLog(canvas, this.features.panels.log);
    if (this.#drawer.open !== 'ooc') drawOoc(canvas, this.features.panels.ooc);
    this.#lists.drawLists(canvas);
    drawTimers(canvas);
    drawInputs(canvas, speaker);
    if (!speaker.spectating) {
      drawEmotes(canvas, speaker);
      drawDropdowns(canvas, speaker);
      drawIniswap(canvas, this.#wardrobe);
    }
    drawPenaltyBars(canvas);
    drawSystemButtons(canvas);
    if (!speaker.spectating) drawSwitches(canvas, speaker);
    if (this.features.panels.stage.judge.shown) drawJudgeButtons(canvas);
    drawVolumes(canvas);
    this.#lists.drawButtons(canvas);
    this.#evidence.draw(canvas);
  }
}
