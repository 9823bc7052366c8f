import { schema } from '../../../client/settings/schema.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { FloorCommand } from '../../../room/commands.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { offerChoices } from '../../shared/case/choices.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { adoptionForm } from './adoption-form.js';
import { characterFigures } from './figures.js';
import { FloorView } from './floor-view.js';
import { drawBar } from './investigation/bar.js';
import { drawCard } from './investigation/card.js';
import { besideTools } from './overlays.js';
import { watchSpeaker } from './speaker.js';

type Context = ServerParts<'visit' | 'art' | 'commands' | 'dialogs' | 'redraw' | 'settings'>;

/** The floor of a server that has one, as a panel of the courtroom. */
export class FloorPanel implements Panel {
  readonly id = 'floor';
  readonly icon = icons.floor;
  readonly bare = true;
  readonly flush = true;
  readonly #floor: FloorView;
  #drawn = false;
  #hadCard = false;

  constructor(private readonly context: Context) {
    const { visit, art, services } = context;
    const { events, library } = visit.court;
    const send = (command: FloorCommand): void => {
      if (command.type === 'walk' || command.type === 'step') {
        visit.following.follow(undefined);
        visit.casePlay.dismiss();
      }
      visit.actions.sendFloor(JSON.stringify(command));
    };
    this.#floor = new FloorView({
      send,
      figures: characterFigures(art, library),
      play: visit.casePlay,
      adopt: () => services.dialogs.form(adoptionForm(visit.drafts, send)),
      speaker: watchSpeaker(visit.court),
      reducedMotion: () => services.settings.get(schema.access.reducedMotion),
    });
    events.on('link', ({ state }) => {
      if (state === 'online') this.#floor.watch();
    });
    events.on('floor', ({ payload }) => {
      const type = this.#floor.receive(payload, performance.now());
      const { mirror, you } = this.#floor.model;
      if (mirror) visit.following.see(mirror, you);
      // Bots and pets never stop, so a floor that is out of sight must not wake the window.
      if (this.#drawn || type !== 'delta') services.redraw();
      this.#drawn = false;
    });
  }

  get title(): string {
    return t('Floor');
  }

  get available(): boolean {
    return this.#floor.available;
  }

  get leading(): boolean {
    const { investigation, card } = this.context.visit.casePlay;
    return (investigation ?? card) !== undefined;
  }

  get least(): Panel['least'] {
    return this.leading ? { width: 320, height: 260 } : undefined;
  }

  offer(ui: Ui): void {
    offerChoices(ui, this.context);
  }

  focus(): void {
    this.#floor.wantsFocus = true;
  }

  draw(ui: Ui, area: Rect): void {
    this.#drawn = true;
    const { investigation, card } = this.context.visit.casePlay;
    const cut = new Cut(area);
    if (investigation) {
      const bar = inset(cut.top(size.tool + 2 * space.xs), space.s, space.xs);
      if (
        ui.scope('bar', () => drawBar(ui, bar, investigation, this.#floor.model.me?.hand ?? '', this.context))
      ) {
        ui.focus.byKeyboard = true;
        this.focus();
      }
    }
    // A card that had the keyboard hands it back to the floor.
    if (this.#hadCard && !card && ui.focus.byKeyboard && !ui.typing) this.focus();
    this.#hadCard = card !== undefined;
    this.#floor.draw(ui, cut.rest);
    if (!card) return;

    ui.scope('card', () =>
      drawCard(ui, besideTools(cut.rest) ?? cut.rest, card, this.context, ui.focus.byKeyboard && !ui.typing),
    );
  }
}
