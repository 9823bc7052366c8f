import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const evidenceActions = {
  add: { id: 'evidence.add', label: msg('Add evidence'), menu: 'court', icon: icons.briefcase },
} as const satisfies Record<string, Action>;
