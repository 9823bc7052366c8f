import { newRole, type Role } from '../../../case/case.js';
import { changed, renameRole } from '../../../case/edit.js';
import { folderOf, roleNamed } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { STANDARD_SIDES } from '../../../content/background.js';
import { icons } from '../../../ui/icons.js';
import { drawPortrait, shortName } from '../../shared/pictures/portrait.js';
import { sideName } from '../../shared/stage/names.js';
import type { Desk } from './desk.js';
import { pickCharacter } from './pickers.js';
import { rosterPage, unusedName } from './roster.js';
import type { Section } from './section.js';
import type { Sheet } from './sheet.js';

/** Adds a role that is named after this character. */
export function addRole({ editor }: Desk, folder: string): Role {
  const { cast } = editor.value;
  const name = unusedName(cast, shortName(folder));
  const role = newRole({ name, character: name === folder ? '' : folder });
  editor.change({ cast: [...cast, role] });
  return role;
}

export function changeRole({ editor }: Desk, { id }: Role, change: Partial<Role>): void {
  editor.change({ cast: changed(editor.value.cast, id, change) });
}

function fill(sheet: Sheet, desk: Desk, role: Role): void {
  const { editor } = desk;
  const set = (change: Partial<Role>): void => changeRole(desk, role, change);
  sheet.button(t('Character'), folderOf(role), () =>
    pickCharacter(desk, folderOf(role), (character) => set({ character })),
  );
  const sides = [...new Set(['', ...STANDARD_SIDES, role.side])].map((value) => ({
    value,
    label: value === '' ? t('The character’s own') : sideName(value),
  }));
  sheet.choice(t('Side'), sides, role.side, (side) => set({ side }));
  sheet.flag(
    t('Cross-examines, as the counsel'),
    roleNamed(editor.value, editor.value.counsel) === role,
    (on) => editor.change({ counsel: on ? role.name : '' }),
  );
  sheet.prose(t('Brief'), role.brief, (brief) => set({ brief }), t('For this role’s player alone'), 12);
}

export const castSection: Section = (desk) => () => [
  rosterPage(desk, {
    id: '#cast',
    label: t('Cast'),
    icon: icons.users,
    all: desk.editor.value.cast,
    hint: t('A role has a character, a name and a private brief.'),
    add: {
      label: t('Add a role'),
      run: () => pickCharacter(desk, '', (folder) => desk.go(addRole(desk, folder).id)),
    },
    set: (cast, at) => desk.editor.change({ cast }, at),
    rename: (role, name) => desk.editor.apply({ value: renameRole(desk.editor.value, role, name) }),
    detailOf: (role) => role.brief.split('\n', 1)[0] ?? '',
    drawPicture: (ui, area, role) => drawPortrait(ui, desk.art, area, folderOf(role)),
    fill: (sheet, role) => fill(sheet, desk, role),
  }),
];
