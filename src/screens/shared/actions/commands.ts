import type { StoredMap } from '../../../client/profile/stored-map.js';
import { t } from '../../../common/i18n.js';
import { describeChord } from '../../../ui/input.js';
import type { Ui } from '../../../ui/ui.js';
import type { RowButton } from '../../../ui/widgets/button.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import type { ActionGroup, Action } from './action.js';

const NEVER_TYPING = /^(ctrl|alt)\+|f\d+$/;

/** Routes keys, menus and the palette to whichever screen offers an action at the moment. */
export class Commands {
  /** The actions of each feature, in the order that menus show them. */
  readonly groups: readonly (readonly Action[])[];
  readonly all: readonly Action[];
  #offered = new Map<Action, boolean | undefined>();
  #offering = new Map<Action, boolean | undefined>();
  #chosen: Action | undefined;
  #due: Action | undefined;

  /** Bindings are stored as `key.<action id>`. */
  constructor(
    private readonly bindings: StoredMap,
    catalogue: readonly ActionGroup[],
  ) {
    this.groups = catalogue.map((group) => Object.values(group));
    this.all = this.groups.flat();
  }

  /** Call before each pass. */
  begin(): void {
    [this.#offered, this.#offering] = [this.#offering, new Map<Action, boolean | undefined>()];
    [this.#due, this.#chosen] = [this.#chosen, undefined];
  }

  /** Call every pass while the action can be done; `checked` ticks it in menus. True when it is asked for. */
  invoked(ui: Ui, action: Action, checked?: boolean): boolean {
    this.#offering.set(action, checked);
    if (this.#due === action) {
      this.#due = undefined;
      ui.unsettled = true;
      return true;
    }
    if (!ui.keyEvent) return false;
    const chord = this.chordOf(action);
    return chord !== '' && (NEVER_TYPING.test(chord) || !ui.typing) && ui.key(chord);
  }

  /** The same for an action whose key works under a dialog too. */
  invokedAnywhere(ui: Ui, action: Action, checked?: boolean): boolean {
    const chord = this.chordOf(action);
    return this.invoked(ui, action, checked) || (NEVER_TYPING.test(chord) && ui.key(chord, true));
  }

  /** What this pass has offered, and whether each is ticked. */
  get switches(): ReadonlyMap<Action, boolean | undefined> {
    return this.#offering;
  }

  /** Asks for an action as a menu would. It happens in the next pass, if a screen offers it then. */
  choose(ui: Ui, action: Action): void {
    this.#chosen = action;
    ui.unsettled = true;
  }

  menuItem(ui: Ui, action: Action): MenuItem {
    return {
      label: t(action.label),
      icon: action.icon,
      chord: this.chordOf(action),
      checked: this.#offered.get(action),
      disabled: !this.#offered.has(action),
      run: () => this.choose(ui, action),
    };
  }

  /** A button that asks for an action. Unlike a menu item, it is never disabled. */
  button<Given extends Action>(ui: Ui, action: Given): RowButton & { readonly icon: Given['icon'] } {
    return {
      label: t(action.label),
      icon: action.icon,
      tooltip: this.hint(action),
      run: () => this.choose(ui, action),
    };
  }

  /** The label with its key, for a tooltip. */
  hint(action: Action): string {
    const chord = this.chordOf(action);
    return chord ? `${t(action.label)} (${describeChord(chord)})` : t(action.label);
  }

  /** Empty if it has no key. */
  chordOf(action: Action): string {
    const bound = this.bindings.get(`key.${action.id}`);
    return typeof bound === 'string' ? bound : (action.chord ?? '');
  }

  /** An empty chord leaves it without a key, and `undefined` restores the default. */
  bind(action: Action, chord: string | undefined): void {
    this.bindings.set(`key.${action.id}`, chord === action.chord ? undefined : chord);
  }
}
