import { t } from '../../../common/i18n.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import { icons } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import { pinIcon } from '../../shared/log/pinning.js';
import { evidenceActions } from './actions.js';
import type { EvidenceDesk } from './desk.js';

export function itemMenu(ui: Ui, desk: EvidenceDesk, item: ListedEvidence): MenuItem[] {
  const inCourt = desk.shown === 'court';
  const present: MenuItem = {
    label: t('Present'),
    icon: icons.send,
    checked: desk.presented === item,
    run: () => desk.togglePresent(ui, item),
  };
  const move = (label: string, step: -1 | 1): MenuItem => ({
    label,
    icon: step < 0 ? icons.left : icons.right,
    disabled: !desk.neighbour(item, step),
    run: () => desk.move(item, step),
  });
  return [
    ...(inCourt ? [present] : []),
    ...(desk.droppable ? [{ label: t('Drop here'), icon: icons.down, run: () => desk.drop(item) }] : []),
    { label: t('Edit'), icon: icons.edit, run: () => desk.edit(item) },
    {
      label: inCourt ? t('Copy to private') : t('Copy to court'),
      icon: icons.copy,
      run: () => desk.copyAcross([item]),
    },
    { label: t('Pin to the notebook'), icon: pinIcon, run: () => desk.pin(item) },
    ...(desk.shelf.reorderable ? [move(t('Move earlier'), -1), move(t('Move later'), 1)] : []),
    { label: t('Delete'), icon: icons.trash, danger: true, separated: true, run: () => desk.remove(item) },
  ];
}

export function shelfMenu(desk: EvidenceDesk): MenuItem[] {
  const { items } = desk.shelf;
  return [
    {
      label: desk.shown === 'court' ? t('Copy all to private') : t('Copy all to court'),
      icon: icons.copy,
      disabled: items.length === 0,
      run: () => desk.copyAcross(items),
    },
    { label: t(evidenceActions.load.label), icon: evidenceActions.load.icon, run: () => desk.load() },
    { label: t(evidenceActions.save.label), icon: evidenceActions.save.icon, run: () => desk.save() },
  ];
}
