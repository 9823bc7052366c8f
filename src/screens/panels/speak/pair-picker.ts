import { MOST_OFFSET, type Candidate } from '../../../client/visit/speaking/pairing.js';
import { t } from '../../../common/i18n.js';
import { fitted, inset, type Rect } from '../../../common/rect.js';
import { NO_OFFSET } from '../../../protocol/ic-message.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { lengthOf } from '../../../ui/share.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { formNote } from '../../../ui/widgets/form.js';
import {
  buttonItem,
  fixed,
  flexible,
  iconItem,
  labelItem,
  segmentedItem,
  spacer,
  toolItem,
} from '../../../ui/widgets/items.js';
import { popover } from '../../../ui/widgets/popover.js';
import { type Item, layColumn, layRow } from '../../../ui/widgets/rows.js';
import { slider } from '../../../ui/widgets/slider.js';
import { focusRing } from '../../../ui/widgets/surfaces.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { asideItem, titleItem } from '../../shared/lists/row-items.js';
import { drawPortrait } from '../../shared/pictures/portrait.js';
import { drawPose, drawSet } from '../../shared/pictures/sprite-preview.js';
import { sideName } from '../../shared/stage/names.js';
import type { Speaker } from './speaker.js';
import { ownPose } from './stage-choices.js';

const STAGE_WIDTH = 272;
const ROW = 32;
const SLIDER_ROW = 22;
const NOTE_HEIGHT = 34;
/** A drag this close to an axis, in percent, lands on it. */
const SNAP = 2;
const NUDGES = [
  ['left', -1, 0],
  ['right', 1, 0],
  ['up', 0, -1],
  ['down', 0, 1],
] as const;

function whereabouts({ context }: Speaker, { here, pairedWith }: Candidate): string {
  const { characters, charId } = context.visit.court.session;
  if (pairedWith === undefined) return here ? t('here') : '';
  return pairedWith === charId
    ? t('with you')
    : t('with {name}', { name: characters[pairedWith]?.name ?? '?' });
}

function drawCandidate(ui: Ui, area: Rect, speaker: Speaker, candidate: Candidate | null): void {
  const { color } = ui.theme;
  const row = inset(area, space.xs, 3);
  if (!candidate) {
    layRow(ui, row, [
      iconItem(ui, icons.minus, color.faint, 16, { size: row.h }),
      titleItem(ui, t('Nobody')),
    ]);
    return;
  }
  const { name, here, pairedWith } = candidate;
  layRow(ui, row, [
    fixed(row.h, (place) => drawPortrait(ui, speaker.context.art, place, name)),
    titleItem(ui, name, { color: here ? color.text : color.muted }),
    asideItem(
      ui,
      whereabouts(speaker, candidate),
      pairedWith === undefined ? color.success : color.info,
      row.w / 2,
    ),
  ]);
}

/** A search field over every other character, with those who are here first. */
function pairList(ui: Ui, area: Rect, speaker: Speaker): void {
  const { pairing, draft } = speaker;
  const cut = new Cut(area, 6);
  const query = ui.state('query', () => new TextEdit());
  const search = t('Search characters');
  searchField(ui, cut.top(size.control), search, query, { autoFocus: true });
  const { candidates } = pairing;
  const rows = ui.memo('found', [candidates, query.text], () => {
    const matches = matcher(query.text);
    return query.text === '' ? [null, ...candidates] : candidates.filter(({ name }) => matches(name));
  });
  if (rows.length === 0) emptyState(ui, cut.rest, icons.search, t('Nothing matches'));
  const { clicked } = list(ui, cut.rest, t('Partners'), {
    count: rows.length,
    rowHeight: ROW,
    selected: rows.findIndex((row) => row?.charId === draft.pair?.charId),
    revision: query.text,
    steered: ui.hasFocus(search),
    labelOf: (index) => rows[index]?.name ?? t('Nobody'),
    tooltipOf: (index) =>
      rows[index]?.pairedWith === undefined ? undefined : whereabouts(speaker, rows[index]),
    draw: (cell) => drawCandidate(ui, cell.area, speaker, rows[cell.index] ?? null),
  });
  if (clicked === undefined) return;
  pairing.choose(rows[clicked]?.charId ?? null);
  // A search left in place would take the Escape that is meant to close the picker.
  query.set('');
}

/** The stage as the next message would set it. Dragging or the arrow keys move the player's character. */
function pairStage(ui: Ui, area: Rect, speaker: Speaker): void {
  const { pairing, context, speech } = speaker;
  const { offset } = speech.draft;
  const value = `${offset.x}, ${offset.y}`;
  const response = ui.widget(area, { role: 'slider', label: t('Position'), value, cursor: 'sizeall' });
  const drag = ui.state('drag', () => ({ from: offset }));
  if (response.pressed) drag.from = offset;
  if (response.held && ui.event?.type === 'move') {
    const { at, pressedAt } = ui.pointer;
    const snapped = (percent: number): number => (Math.abs(percent) <= SNAP ? 0 : percent);
    pairing.place({
      x: snapped(drag.from.x + ((at.x - pressedAt.x) / area.w) * 100),
      y: snapped(drag.from.y + ((at.y - pressedAt.y) / area.h) * 100),
    });
  }
  for (const [key, dx, dy] of response.focused ? NUDGES : []) {
    const step = ui.key(key) ? 1 : ui.key(`shift+${key}`) ? 10 : 0;
    if (step > 0) pairing.place({ x: offset.x + dx * step, y: offset.y + dy * step });
  }

  const { partner } = pairing;
  const poses = [ownPose(speaker)];
  if (partner) poses.push(partner.lastLine?.emote ? partner.lastLine : { character: partner.name });
  if (!speech.draft.pair?.speakerBehind) poses.reverse();
  drawSet(ui, area, context, speech.side, () => {
    for (const pose of poses) drawPose(ui, area, context, pose);
  });
  ui.painter.stroke(
    area,
    response.hovered || response.focused ? ui.theme.color.accent : ui.theme.color.border,
  );
  focusRing(ui, area, response, 0);
}

function offsetSlider(ui: Ui, area: Rect, speaker: Speaker, axis: 'x' | 'y'): void {
  const { offset } = speaker.draft;
  const { color, font } = ui.theme;
  const disabled = axis === 'y' && !speaker.context.visit.court.session.features.has('y_offset');
  const tooltip = disabled ? t('This server does not support it.') : undefined;
  const name = axis === 'x' ? t('Horizontal offset') : t('Vertical offset');
  const draw = (place: Rect): void => {
    const next = slider(ui, place, name, offset[axis], {
      min: -MOST_OFFSET,
      max: MOST_OFFSET,
      disabled,
      tooltip,
    });
    if (next !== offset[axis]) speaker.pairing.place({ ...offset, [axis]: next });
  };
  const items = [
    labelItem(ui, axis.toUpperCase(), { font: font.smallStrong, color: color.muted }, { size: 12 }),
    flexible(0, draw),
    labelItem(ui, `${offset[axis]}%`, { font: font.small, color: color.muted, align: 'right' }, { size: 40 }),
  ];
  layRow(ui, area, items, { gap: space.xs });
}

/** There is none without a partner. */
function pairOrder(ui: Ui, { draft, pairing }: Speaker): Item | undefined {
  if (!draft.pair) return undefined;
  const choices = [
    { value: false, label: t('In front') },
    { value: true, label: t('Behind') },
  ];
  return segmentedItem(ui, choices, draft.pair.speakerBehind, (behind) => pairing.order(behind));
}

function noteOf({ pairing: { partner }, speech }: Speaker): string {
  if (!partner) return t('Drag your character to place it, or click it and use the arrow keys.');
  const { name, lastLine, confirmed } = partner;
  if (lastLine && lastLine.side !== speech.side) {
    return t('{name} is on another side: {side}.', { name, side: sideName(lastLine.side) });
  }
  if (confirmed) return t('You are paired with {name}.', { name });
  return t('The pair shows once {name} has picked you too and spoken from your side.', { name });
}

/** Call it while it is open. Returns true when it closes. */
export function pairPicker(ui: Ui, anchor: Rect, speaker: Speaker): boolean {
  const result = { done: false };
  const tools = [
    pairOrder(ui, speaker),
    spacer,
    toolItem(ui, {
      label: t('Reset the position'),
      icon: icons.undo,
      run: () => speaker.pairing.place(NO_OFFSET),
    }),
    buttonItem(ui, { label: t('Done'), font: ui.theme.font.smallStrong, run: () => (result.done = true) }),
  ];
  const placing = [
    fixed(STAGE_WIDTH * 0.75, (place) => pairStage(ui, fitted(place, 4, 3), speaker), { least: 48 }),
    fixed(SLIDER_ROW, (place) => offsetSlider(ui, place, speaker, 'x')),
    fixed(SLIDER_ROW, (place) => offsetSlider(ui, place, speaker, 'y')),
    fixed(NOTE_HEIGHT, (place) => formNote(ui, new Cut(place), noteOf(speaker))),
    fixed(size.tool, (place) => layRow(ui, place, tools, { gap: space.xs })),
  ];
  const columns = [
    flexible(0, (place) => pairList(ui, place, speaker)),
    fixed(STAGE_WIDTH, (place) => layColumn(place, placing, space.xs)),
  ];
  const shape = { anchor, width: 540, height: lengthOf(placing, space.xs) + 2 * space.s };
  const dismissed = popover(ui, t('Pairing'), shape, (area) =>
    layRow(ui, inset(area, space.s), columns, { gap: space.m }),
  );
  return dismissed || result.done;
}
