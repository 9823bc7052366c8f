import type { Role } from '../../../case/case.js';
import { folderOf, sameName } from '../../../case/names.js';
import type { CaseRun } from '../../../client/cases/live/case-run.js';
import type { Art } from '../../../client/media/art/art.js';
import { fullNameOf } from '../../../client/visit/people.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { badgeItem, fixed, nameItem, spacer } from '../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { drawPortrait } from '../../shared/pictures/portrait.js';

/** Whoever has the role's character comes first. */
function menuOf(run: CaseRun, role: Role): MenuItem[] {
  const { cast } = run;
  const played = cast.isPlayed(role.name);
  const fits = ({ character }: { character: string }): number => Number(sameName(character, folderOf(role)));
  const briefs = cast.company
    .toSorted((a, b) => fits(b) - fits(a))
    .map((person) => ({
      label: t('Send the brief to {name}', { name: fullNameOf(person) }),
      icon: icons.send,
      disabled: run.busy,
      run: () => void run.brief(role, person),
    }));
  const excuse = (label: string): MenuItem[] => [{ label, disabled: true, run: () => undefined }];
  const hasBrief = cast.briefOf(role, run.secrets) !== '';
  return [
    ...(!hasBrief
      ? excuse(t('This role has no brief'))
      : briefs.length > 0
        ? briefs
        : excuse(t('Nobody else is here'))),
    {
      label: t('A player speaks its lines'),
      checked: played,
      separated: true,
      run: () => run.setPlayed(role, true),
    },
    { label: t('I speak its lines'), checked: !played, run: () => run.setPlayed(role, false) },
  ];
}

export function drawCast(ui: Ui, area: Rect, run: CaseRun, art: Art): void {
  const { cast: roles } = run.value;
  const { color } = ui.theme;
  if (roles.length === 0) {
    emptyState(ui, area, icons.users, t('This case lists no cast'));
    return;
  }
  const { forbidden } = run.voices;
  const { clicked, menu } = list(ui, area, t('Cast'), {
    count: roles.length,
    rowHeight: size.large,
    labelOf: (index) => roles[index]?.name ?? '',
    tooltipOf: () => t('Click to send its brief, or to choose who speaks it.'),
    draw: ({ area: row, index }) => {
      const role = roles[index];
      if (!role) return;
      const played = run.cast.isPlayed(role.name);
      const fault = forbidden.includes(folderOf(role))
        ? t('Forbidden here')
        : run.cast.hasArt(role)
          ? ''
          : t('No art here');
      layRow(ui, inset(row, space.s, space.xs), [
        fixed(size.control, (square) => drawPortrait(ui, art, square, folderOf(role))),
        nameItem(ui, role.name, {}, { priority: 'high', least: 40 }),
        spacer,
        !played && fault !== '' && badgeItem(ui, fault, color.danger, { leaves: 'quietly' }),
        badgeItem(ui, played ? t('A player') : t('You'), played ? color.info : color.muted, {
          priority: 'low',
          leaves: 'quietly',
        }),
      ]);
    },
  });
  const role = roles[clicked ?? menu ?? -1];
  contextMenu(ui, t('Role'), role && menuOf(run, role));
}
