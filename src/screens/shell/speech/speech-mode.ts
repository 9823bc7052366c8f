import { t } from '../../../common/i18n.js';
import { withDottedPasswords } from '../../../protocol/dialects/secrets.js';
import type { InputEvent } from '../../../ui/input.js';
import { changesBetween, focusWords } from '../../../ui/reading/changes.js';
import { onOrOff, phrase, sentences } from '../../../ui/reading/describe.js';
import { inkIn, regionOf, type View } from '../../../ui/reading/view.js';
import { Viewer } from '../../../ui/reading/viewer.js';
import type { Ui } from '../../../ui/ui.js';
import type { Action } from '../../shared/actions/action.js';
import { speechActions } from '../../shared/actions/speech-actions.js';
import { typeInCharacter } from '../../shared/actions/type-in-character.js';
import { windowActions } from '../../shared/actions/window-actions.js';
import type { Services } from '../../shared/window/services.js';
import type { Tab } from '../../shared/window/tabs.js';
import { NOTICES } from '../../shared/window/toasts.js';

/** Says what happens in the window. The lines of a courtroom are said by its log. */
export class SpeechMode {
  readonly #viewer: Viewer;
  #tab: Tab | undefined;
  #switches: ReadonlyMap<Action, boolean | undefined> = new Map();

  constructor(
    private readonly ui: Ui,
    private readonly services: Pick<Services, 'commands' | 'tabs' | 'voice'>,
  ) {
    this.#viewer = new Viewer(ui, withDottedPasswords, (before, after, event) =>
      this.#tell(before, after, event),
    );
    services.voice.say(sentences([t('Speech is on'), services.commands.hint(speechActions.help)]));
  }

  stop(): void {
    this.#viewer.stop();
  }

  offer(): void {
    const { ui } = this;
    const { commands, tabs, voice } = this.services;
    const { view } = this.#viewer;
    const invoked = (action: Action): boolean => commands.invokedAnywhere(ui, action);
    if (invoked(speechActions.silence)) voice.stop();
    if (invoked(speechActions.help)) voice.answer(this.#help());
    if (invoked(speechActions.where))
      voice.answer(
        sentences([view.dialog?.label, focusWords(view), view.focused?.tooltip, tabs.active?.title]),
      );
    if (invoked(speechActions.read)) voice.answer(sentences(inkIn(view, regionOf(view))));
    if (!commands.invoked(ui, speechActions.notice)) return;
    if (inkIn(view, NOTICES).length > 0) ui.focus.enter(NOTICES);
    else voice.answer(t('No notices'));
  }

  #help(): string {
    const { commands } = this.services;
    const actions = [windowActions.palette, typeInCharacter, ...Object.values(speechActions)];
    return sentences([
      t('Tab moves between controls, the arrows move in a list, and F10 opens the menus'),
      ...actions.map((action) => commands.hint(action)),
    ]);
  }

  #tell(before: View, after: View, event: InputEvent | undefined): void {
    const { tabs, voice } = this.services;
    const asked = event?.type === 'key' || event?.type === 'up';
    const switched = this.#switched();
    const words = sentences([
      tabs.active !== this.#tab && tabs.active?.title,
      ...(asked ? switched : []),
      ...changesBetween(before, after, event),
    ]);
    this.#tab = tabs.active;
    if (words !== '') voice[asked ? 'answer' : event?.type === 'text' ? 'echo' : 'say'](words);

    const old = new Set(before.ink.map(({ scope }) => scope));
    const ink = after.ink.filter(({ scope }) => !old.has(scope));
    const notices = inkIn({ ...after, ink }, NOTICES);
    if (notices.length > 0) voice.say(sentences([t('Notice'), ...notices]));
  }

  /** The actions that have gone on or off, since a key may work a switch that is out of view. */
  #switched(): string[] {
    const before = this.#switches;
    this.#switches = this.services.commands.switches;
    return [...this.#switches]
      .filter(
        ([action, on]) => on !== undefined && before.get(action) === !on && action !== speechActions.toggle,
      )
      .map(([action, on]) => phrase([t(action.label), onOrOff(on === true)]));
  }
}
