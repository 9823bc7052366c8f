import { fullNameOf, nameOf, type Person } from '../../../client/visit/people.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list, type Cell } from '../../../ui/widgets/collection.js';
import { badgeItem, fixed, iconItem } from '../../../ui/widgets/items.js';
import { contextMenu, drawMenuRow } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { rowToolItem, titledItem } from '../../shared/lists/row-items.js';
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
  const { color } = ui.theme;
  const { own, charId, character } = person;
  const row = inset(area, space.xs);
  const muted = company.isMuted(charId);
  const details = area.h >= TWO_LINES ? detailsOf(company, person) : '';
  const mute = {
    label: muted ? t('Unmute') : t('Mute'),
    key: 'mute',
    icon: icons.mute,
    selected: muted,
    run: () => company.toggleMute(charId),
  };
  layRow(ui, row, [
    charId < 0
      ? iconItem(ui, icons.eye, color.faint, 18, { size: row.h })
      : fixed(row.h, (place) => drawPortrait(ui, company.context.art, place, character)),
    titledItem(ui, nameOf(person), details, { color: muted ? color.faint : color.text }),
    !own && charId >= 0 && (hovered || muted) && rowToolItem(ui, mute, size.small),
    own
      ? badgeItem(ui, t('You'), color.accent)
      : iconItem(ui, icons.more, hovered ? color.text : color.faint, 18),
  ]);
}
