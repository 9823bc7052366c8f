import type { Id } from '../../../../case/case.js';
import { newPlace, renamePlace } from '../../../../case/place-edit.js';
import { type CasePlace, leadsOf } from '../../../../case/places.js';
import { t } from '../../../../common/i18n.js';
import { drawIcon, icons } from '../../../../ui/icons.js';
import type { Desk } from '../desk.js';
import type { Page } from '../page.js';
import { pickBackground } from '../pickers.js';
import { rosterPage, unusedName } from '../roster.js';
import { pickMusic } from '../script/music-picker.js';
import type { Section } from '../section.js';
import type { Sheet } from '../sheet.js';
import { FloorPage } from './floor-page.js';
import { investigationsPage } from './investigations.js';
import { changePlace, floorOf, idsIn } from './parts.js';

/** The middle of the near side of a new floor. */
const ENTRY = { x: 4, y: 6 };

function add(desk: Desk, like: Partial<CasePlace> = { ...ENTRY, name: t('New place') }): void {
  const { places } = desk.editor.value;
  const place = newPlace({ ...like, name: unusedName(places, like.name ?? '') });
  desk.editor.change({ places: [...places, place] });
  desk.go(place.id);
}

function fill(sheet: Sheet, desk: Desk, place: CasePlace): void {
  const { description, background, music } = place;
  const set =
    (key: 'description' | 'background' | 'music') =>
    (text: string): void =>
      changePlace(desk, place, { [key]: text });
  sheet.prose(t('Description'), description, set('description'), t('What players read on arriving'));
  sheet.file(t('Background'), background, set('background'), () =>
    pickBackground(desk, background, set('background')),
  );
  sheet.file(t('Music'), music, set('music'), (anchor) => pickMusic(desk, anchor, music, set('music')));
  sheet.button(t('Floor'), t('Draw and furnish'), () => desk.go(floorOf(place)));
}

const listPage = (desk: Desk): Page =>
  rosterPage(desk, {
    id: '#places',
    label: t('Places'),
    icon: icons.globe,
    all: desk.editor.value.places,
    hint: t('A place has a floor to walk, things to search and witnesses to ask.'),
    add: { label: t('Add a place'), run: () => add(desk) },
    set: (places, at) => desk.editor.change({ places }, at),
    rename: (place, name) => desk.editor.apply({ value: renamePlace(desk.editor.value, place, name) }),
    detailOf: (place) =>
      leadsOf(place)
        .flatMap(({ clue }) => clue || [])
        .join(' · '),
    drawPicture: (ui, area) => drawIcon(ui.painter, icons.floor, area, ui.theme.color.accent),
    fill: (sheet, place) => fill(sheet, desk, place),
  });

/** The list of places, a page for the floor of each, and the scenes that open them. */
export const placesSection: Section = (desk) => {
  const floor = new FloorPage(desk);
  const ids = new WeakMap<CasePlace, ReadonlySet<Id>>();
  const floorPage = (place: CasePlace): Page => ({
    id: floorOf(place),
    label: place.name,
    icon: icons.floor,
    holds(at) {
      const own = ids.get(place) ?? idsIn(place);
      ids.set(place, own);
      return own.has(at);
    },
    menu: () => [{ label: t('Duplicate'), icon: icons.copy, run: () => add(desk, place) }],
    draw: (ui, area) => floor.draw(ui, area, place),
  });
  return () => {
    const { places } = desk.editor.value;
    return places.length === 0
      ? [listPage(desk)]
      : [listPage(desk), ...places.map(floorPage), investigationsPage(desk)];
  };
};
