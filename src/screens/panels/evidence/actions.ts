import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../../shared/actions/action.js';

export const evidenceActions = {
  add: { id: 'evidence.add', label: msg('Add evidence'), menu: 'court', icon: icons.briefcase },
  load: { id: 'evidence.load', label: msg('Load private evidence…'), icon: icons.folder },
  save: { id: 'evidence.save', label: msg('Save private evidence as…'), icon: icons.download },
} as const satisfies ActionGroup;
