import { fullNameOf, nameOf, type Person } from '../../../client/visit/people.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut, middle } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { list, type Cell } from '../../../ui/widgets/collection.js';
import { contextMenu, drawMenuRow } from '../../../ui/widgets/menu.js';
import { badge, badgeWidth, emptyState } from '../../../ui/widgets/text.js';
import { drawPortrait } from '../../shared/pictures/portrait.js';
import type { Company } from './company.js';

const ROW = 44;
const TWO_LINES = 36;

/** A click on anybody else opens what can be done about them. */
export function playerList(ui: Ui, view: Rect, company: Company, rowHeight = ROW): void {
  const { people } = company;
  if (people.length === 0) {
    emptyState(ui, view, icons.users, t('Nobody is here'));
    return;
  }
  const events = list(ui, view, t('Players'), {
    count: people.length,
    rowHeight,
    labelOf: (index) => (people[index] ? fullNameOf(people[index]) : ''),
    draw: (cell) => {
      const person = people[cell.index];
      if (person) drawPerson(ui, cell, company, person);
    },
  });
  const asked = people[events.clicked ?? events.menu ?? -1];
  contextMenu(ui, t('Player menu'), asked && !asked.own && company.menuFor(asked));
}

/** Every character, ticked if muted, as AO2 themes list them. */
export function muteList(ui: Ui, view: Rect, company: Company): void {
  const { characters } = company.context.visit.court.session;
  const labelOf = (charId: number): string => characters[charId]?.name ?? '';
  const { clicked } = list(ui, view, t('Muted characters'), {
    count: characters.length,
    rowHeight: size.small,
    labelOf,
    draw: (cell) =>
      drawMenuRow(ui, cell, { label: labelOf(cell.index), checked: company.isMuted(cell.index) }),
  });
  if (clicked !== undefined) company.toggleMute(clicked);
}

function detailsOf(company: Company, person: Person): string {
  const { areas } = company.context.visit.court.session;
  const { id, showname, character, oocName } = person;
  const partner = company.partnerOf(person);
  return [
    id !== null && t('ID {id}', { id }),
    partner && t('Paired with {name}', { name: partner }),
    company.everywhere && areas[person.area]?.name,
    showname !== '' && showname !== character && character,
    oocName,
  ]
    .filter(Boolean)
    .join(' · ');
}

function drawPerson(ui: Ui, { area, hovered }: Cell, company: Company, person: Person): void {
  const { color, font } = ui.theme;
  const cut = new Cut(inset(area, space.xs), space.s);
  const portrait = cut.left(cut.rest.h);
  if (person.charId < 0) drawIcon(ui.painter, icons.eye, portrait, color.faint);
  else drawPortrait(ui, company.context.art, portrait, person.character);
  const muted = company.isMuted(person.charId);
  if (person.own) badge(ui, cut.right(badgeWidth(ui, t('You'))), t('You'), color.accent);
  else {
    drawIcon(ui.painter, icons.more, cut.right(size.small, 0), hovered ? color.text : color.faint);
    const place = middle(cut.right(size.small), Math.min(area.h, size.small));
    const shown = person.charId >= 0 && (hovered || muted);
    if (
      shown &&
      iconButton(ui, place, muted ? t('Unmute') : t('Mute'), icons.mute, { selected: muted, key: 'mute' })
    )
      company.toggleMute(person.charId);
  }
  const details = area.h >= TWO_LINES ? detailsOf(company, person) : '';
  if (details) drawLine(ui.painter, details, cut.bottom(16, 0), font.small, color.muted);
  drawLine(ui.painter, nameOf(person), cut.rest, font.strong, muted ? color.faint : color.text);
}
