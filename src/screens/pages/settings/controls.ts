import { schema } from '../../../client/settings/schema.js';
import type { NumberControl, Setting } from '../../../client/settings/setting.js';
import { t } from '../../../common/i18n.js';
import { shift, type Rect } from '../../../common/rect.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonWidth } from '../../../ui/widgets/button.js';
import { toggle } from '../../../ui/widgets/checkbox.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import { buttonItem } from '../../../ui/widgets/items.js';
import { layWrapped, type Item } from '../../../ui/widgets/rows.js';
import { slider } from '../../../ui/widgets/slider.js';
import { label } from '../../../ui/widgets/text.js';
import type { Services } from '../../shared/window/services.js';
import { complaint, expectation } from './review.js';
import type { Row } from './row.js';
import type { Typing } from './typing.js';

/** What the rows of one opening of the screen share. */
export interface Sitting {
  readonly services: Services;
  readonly typing: Typing;
}

export type Editor = Pick<Row, 'control' | 'controlWidth' | 'below'>;

const LIST_HEIGHT = 84;

/** Without an editor of its own, a setting gets the one for its kind. */
export function settingRow(
  sitting: Sitting,
  setting: Setting<unknown>,
  editor = editorFor(sitting, setting),
): Row {
  const { settings } = sitting.services;
  const reset = {
    needed: () => settings.store.get(setting.key) !== undefined,
    run: () => settings.set(setting, setting.fallback),
  };
  return { id: setting.key, label: setting.label, help: setting.help, reset, ...editor };
}

/** Every edit goes through the schema's validation, as a stored value does. */
function propose(
  { services: { settings, toasts } }: Sitting,
  setting: Setting<unknown>,
  value: unknown,
): void {
  const valid = setting.parse(value);
  if (valid !== undefined) settings.set(setting, valid);
  else toasts.show(complaint(t(setting.label), value, expectation(setting.control)), { tone: 'warning' });
}

export function editorFor(sitting: Sitting, setting: Setting<unknown>): Editor {
  const { control } = setting;
  const current = (): unknown => sitting.services.settings.get(setting);
  const change = (value: unknown): void => {
    if (value !== current()) propose(sitting, setting, value);
  };
  const items = (): readonly string[] => current() as readonly string[];

  switch (control.kind) {
    case 'toggle':
      return {
        controlWidth: 40,
        control: (ui, area) => change(toggle(ui, area, t(setting.label), current() === true)),
      };
    case 'number':
      return { control: (ui, area) => numberEditor(ui, area, sitting, setting, control) };
    case 'choice':
      return {
        control(ui, area) {
          const options = control.options.map((option) => ({ ...option, label: t(option.label) }));
          change(dropdown<unknown>(ui, area, t(setting.label), options, current()));
        },
      };
    case 'text':
    case 'url':
      return {
        control(ui, area) {
          const [name, value] = [t(setting.label), String(current())];
          const placeholder = control.kind === 'text' ? (control.placeholder ?? '') : '';
          // Someone may be watching the screen, so an address with a login shows only while it is edited.
          const hidden = setting.guarded === true && value.includes('@') && !ui.hasFocus(name);
          // Until its @ is typed, nothing tells a proxy's password from a port, so none of that address is spoken.
          const secret =
            hidden ||
            (setting === schema.network.proxyUrl && sitting.services.settings.get(schema.access.speech));
          sitting.typing.field(ui, area, name, {
            value,
            placeholder,
            secret,
            commit: (text) => change(text.trim()),
          });
        },
      };
    case 'list':
      return {
        controlWidth: 0,
        below(ui, area) {
          sitting.typing.field(ui, { ...area, h: LIST_HEIGHT }, t(setting.label), {
            value: items().join('\n'),
            multiline: true,
            placeholder: '',
            commit: (text) =>
              change(
                text
                  .split('\n')
                  .map((line) => line.trim())
                  .filter(Boolean),
              ),
          });
          return LIST_HEIGHT;
        },
      };
    case 'order':
      return {
        controlWidth: 0,
        below(ui, area) {
          const buttons = orderButtons(ui, control.options, items(), change);
          return layWrapped(ui, shift(area, 0, -space.s), size.small, buttons, { gap: space.xs }) - space.xs;
        },
      };
  }
}

function numberEditor(
  ui: Ui,
  area: Rect,
  sitting: Sitting,
  setting: Setting<unknown>,
  control: NumberControl,
): void {
  const { min, max, step, unit, onRelease } = control;
  const name = t(setting.label);
  const stored = Number(sitting.services.settings.get(setting));
  const cut = new Cut(area, space.xs);
  const [unitArea, fieldArea] = [cut.right(36), cut.right(66, space.s)];

  const drag = ui.state<{ value?: number }>('drag', () => ({}));
  const value = slider(ui, cut.rest, name, drag.value ?? stored, { min, max, step, key: 'slider' });
  drag.value = onRelease && ui.pointer.held === ui.idOf('slider') ? value : undefined;
  if (drag.value === undefined && value !== stored) propose(sitting, setting, value);

  sitting.typing.field(ui, fieldArea, name, {
    value: String(value),
    placeholder: '',
    commit(text) {
      const digits = text.replace(unit, '').trim();
      propose(sitting, setting, /^\d+$/.test(digits) ? Number(digits) : text);
    },
  });
  label(ui, unitArea, unit, { font: ui.theme.font.small, color: ui.theme.color.muted });
}

/** A click puts an option next in the order, or takes it out. */
function orderButtons(
  ui: Ui,
  options: readonly string[],
  order: readonly string[],
  change: (order: readonly string[]) => void,
): Item[] {
  const font = ui.theme.font.smallStrong;
  // One width for all, so that none moves from under the pointer as it gains a number.
  const width = buttonWidth(ui, '0 .webp', { font });
  return options.map((option) => {
    const rank = order.indexOf(option) + 1;
    const run = (): void => change(rank > 0 ? order.filter((other) => other !== option) : [...order, option]);
    const words = rank > 0 ? `${rank} ${option}` : option;
    return buttonItem(ui, { label: words, key: option, selected: rank > 0, font, run }, { size: width });
  });
}
