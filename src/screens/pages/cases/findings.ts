// Lists that lead into the case: its problems, and what a search finds.
import { type Case, type Id, isStatement, type Line } from '../../../case/case.js';
import { allLines, findLine } from '../../../case/edit.js';
import { leadsOf, type Thing } from '../../../case/places.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { type Icon, icons } from '../../../ui/icons.js';
import { matcher } from '../../../ui/search.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { iconItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { titledItem } from '../../shared/lists/row-items.js';
import type { Desk } from './desk.js';
import type { Section } from './section.js';

interface Finding {
  readonly id: Id;
  readonly text: string;
  readonly icon: Icon;
  readonly ink?: Color;
}

const ROW = 48;

const quoted = ({ who, says }: Line): string => (who === '' ? says : `${who}: ${says}`);

/** The page that a thing is on and, if it is not in `shown` already, its own words. */
function whereIs(desk: Desk, id: Id, shown: string): string {
  const { value } = desk.editor;
  const line = findLine(value, id)?.line;
  const own = line ? quoted(line) : [...value.cast, ...value.evidence].find((one) => one.id === id)?.name;
  return [desk.pageAt(id)?.label, own !== shown && own].filter(Boolean).join(' › ');
}

/** `query` is what was searched for, if anything. */
function drawFindings(ui: Ui, area: Rect, desk: Desk, all: readonly Finding[], query?: string): void {
  const { color, font } = ui.theme;
  const { clicked = -1 } = list(ui, inset(area, space.s), t('Results'), {
    count: all.length,
    rowHeight: ROW,
    revision: query,
    steered: query !== undefined,
    labelOf: (index) => all[index]?.text ?? '',
    draw(cell) {
      const finding = all[cell.index];
      if (!finding) return;
      layRow(ui, inset(cell.area, space.s, 0), [
        iconItem(ui, finding.icon, finding.ink ?? color.muted, 18),
        titledItem(ui, finding.text, whereIs(desk, finding.id, finding.text), { font: font.body }),
      ]);
    },
  });
  if (all[clicked]) desk.go(all[clicked].id);
}

function wordsOf(line: Line): string[] {
  const { note, tip, shows, enters, music, background } = line;
  const own = isStatement(line) ? [line.question, line.objection, line.answer] : [];
  return [quoted(line), note, tip, shows, enters, music, background, ...own];
}

function textsOf(part: Partial<Thing>): string[] {
  const { name, description, locked, hint, clue, holding, gives, needs = [] } = part;
  return [name, description, locked, hint, clue, holding, gives, ...needs].flatMap((text) => text || []);
}

function search(value: Case, query: string): Finding[] {
  const matches = matcher(query);
  const among = (id: Id, icon: Icon, texts: readonly string[]): Finding[] => {
    const rows = texts.flatMap((text) => text.split('\n'));
    const text = rows.find(matches);
    return text === undefined ? [] : [{ id, icon, text }];
  };
  return [
    ...among('', icons.file, [value.title, value.summary, value.notes]),
    ...value.cast.flatMap(({ id, name, brief }) => among(id, icons.user, [name, brief])),
    ...value.evidence.flatMap(({ id, name, description }) => among(id, icons.briefcase, [name, description])),
    ...value.places.flatMap((place) => [
      ...among(place.id, icons.globe, [place.name, place.description]),
      ...[...leadsOf(place), ...place.doors].flatMap((part) => among(part.id, icons.floor, textsOf(part))),
    ]),
    ...value.scenes.flatMap(({ id, title, note }) => among(id, icons.film, [title, note])),
    ...allLines(value).flatMap(({ line }) => among(line.id, icons.chat, wordsOf(line).filter(Boolean))),
  ];
}

export function drawSearch(ui: Ui, area: Rect, desk: Desk, query: string): void {
  const { value } = desk.editor;
  const found = ui.memo('found', [value, query], () => search(value, query));
  panel(ui, area);
  if (found.length === 0) emptyState(ui, area, icons.search, t('Nothing matches'));
  else drawFindings(ui, area, desk, found, query);
}

export const problemsSection: Section = (desk) => () => {
  const { problems } = desk.review;
  const draw = (ui: Ui, area: Rect): void => {
    const { danger, accent } = ui.theme.color;
    const findings = problems.map(({ id, message: text, severity }) => ({
      id,
      text,
      icon: icons.alert,
      ink: severity === 'error' ? danger : accent,
    }));
    panel(ui, area);
    if (findings.length === 0) emptyState(ui, area, icons.check, t('No problems found'));
    else drawFindings(ui, area, desk, findings);
  };
  const count = problems.length;
  return [
    {
      id: '#problems',
      label: t('Problems'),
      icon: icons.alert,
      count,
      alarming: true,
      separated: true,
      draw,
    },
  ];
};
