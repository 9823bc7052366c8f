import { untranslated } from '../../../../common/i18n.js';
import { clamp, rect, type Rect } from '../../../../common/rect.js';
import { buttonGrid, type Size } from '../../../../content/theme/design.js';
import type { Ui } from '../../../../ui/ui.js';
import type { Response } from '../../../../ui/widget.js';
import type { Cell, CollectionEvents } from '../../../../ui/widgets/collection.js';
import { focusRing } from '../../../../ui/widgets/surfaces.js';
import type { Canvas } from './canvas.js';
import { artButton } from './widgets.js';

export interface Pages {
  readonly label: string;
  /** The design's keys for the buttons' area, the space between them, and the two arrows. */
  readonly keys: Readonly<Record<'area' | 'spacing' | 'previous' | 'next', string>>;
  readonly arrowLabels: Readonly<Record<'previous' | 'next', string>>;
  readonly button: Size;
  readonly count: number;
  /** Its page is turned to when it changes. */
  readonly selected?: number;
  /** A change goes back to the first page. */
  readonly revision?: string;
  labelOf(index: number): string;
  draw(cell: Cell): void;
}

function keyStep(ui: Ui, { focused }: Response, columns: number, perPage: number): number {
  const steps = { left: -1, right: 1, up: -columns, down: columns, pageup: -perPage, pagedown: perPage };
  return focused ? (ui.keyAmong(steps) ?? 0) : 0;
}

/** Buttons by the page. Themes paint slots for them into their backgrounds, so these cannot scroll or stretch. */
export function pagedButtons(canvas: Canvas, pages: Pages): CollectionEvents {
  const { ui, scale, skin } = canvas;
  const { label, keys, count, selected = -1, revision } = pages;
  const [box, area] = [skin.design.box(keys.area), canvas.place(keys.area)];
  if (!box || !area) return {};
  const { columns, rows, button, pitch } = buttonGrid(box, pages.button, skin.design.size(keys.spacing));
  const perPage = columns * rows;
  const placeOf = (slot: number): Rect => {
    const [x, y] = [(slot % columns) * pitch.w, Math.floor(slot / columns) * pitch.h];
    return rect(area.x + x * scale, area.y + y * scale, button.w * scale, button.h * scale);
  };

  const response = ui.widget(area, { role: 'list', label, value: count, scrolls: true });
  const state = ui.state(`pages ${untranslated(label)}`, () => ({
    cursor: 0,
    selected: -1,
    revision,
    wheel: 0,
  }));
  if (revision !== state.revision) state.cursor = 0;
  else if (selected !== state.selected && selected >= 0) state.cursor = selected;
  // A finger turns the wheel by fractions of a notch.
  state.wheel += ui.wheel(response)?.dy ?? 0;
  const step = keyStep(ui, response, columns, perPage) + Math.sign(Math.trunc(state.wheel)) * perPage;
  state.wheel %= 1;
  Object.assign(state, { selected, revision, cursor: clamp(state.cursor + step, 0, count - 1) });

  const events: CollectionEvents = {};
  if (response.focused && count > 0) {
    if (ui.key('enter')) events.clicked = events.opened = state.cursor;
    if (ui.key('space')) events.clicked = state.cursor;
    if (response.ringed && response.menu) events.menu = state.cursor;
  }
  const first = state.cursor - (state.cursor % perPage);
  ui.scope(label, () => {
    for (let index = first; index < Math.min(count, first + perPage); index++) {
      const place = placeOf(index - first);
      const item = ui.widget(place, {
        role: 'item',
        label: pages.labelOf(index),
        key: index,
        value: index === selected,
      });
      const atCursor = response.ringed && index === state.cursor;
      pages.draw({ index, area: place, selected: index === selected, hovered: item.hovered || atCursor });
      if (atCursor) ui.painter.stroke(place, ui.theme.color.info, 0, 2);
      if (item.clicked) events.clicked = state.cursor = index;
      if (item.clicked && item.clicks === 2) events.opened = index;
      if (item.menu) events.menu = index;
    }
  });
  if (count === 0) focusRing(ui, area, response, 0);

  const turn = (way: 'previous' | 'next', art: string, text: string): boolean =>
    artButton(canvas, keys[way], { label: pages.arrowLabels[way], art: [art], text });
  if (first > 0 && turn('previous', 'arrow_left', '‹')) state.cursor = first - perPage;
  if (first + perPage < count && turn('next', 'arrow_right', '›')) state.cursor = first + perPage;
  return events;
}
