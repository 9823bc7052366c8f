// Choosing art by sight, from whatever the case, the mounts and the chosen server have.
import { folderOf } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { BACKGROUND_CELL, drawBackground } from '../../panels/areas/background-picker.js';
import { knownNames, type NameList } from '../../shared/pictures/name-list.js';
import { openPicturePicker } from '../../shared/pictures/picture-picker.js';
import { drawPortrait } from '../../shared/pictures/portrait.js';
import type { Desk } from './desk.js';

type Choose = (name: string) => void;

const TILE = { width: 96, aspect: 1 };

export function characterNames(desk: Desk): NameList {
  const listed = desk.library.list('characters').then(({ folders }) => folders);
  return knownNames(desk, 'characters.json', [listed, Promise.resolve(desk.editor.value.cast.map(folderOf))]);
}

export function pickCharacter(desk: Desk, current: string, choose: Choose): void {
  openPicturePicker(desk.services, {
    title: t('Choose a character'),
    names: characterNames(desk),
    cell: TILE,
    preview: (ui, area, name) => drawPortrait(ui, desk.art, area, name),
    current,
    choose,
  });
}

export function pickBackground(desk: Desk, current: string, choose: Choose): void {
  const listed = desk.library.list('background').then(({ folders }) => folders);
  openPicturePicker(desk.services, {
    title: t('Choose a background'),
    names: knownNames(desk, 'backgrounds.json', [listed]),
    cell: BACKGROUND_CELL,
    preview: (ui, area, name) => drawBackground(ui, area, desk, name),
    current,
    choose,
  });
}
