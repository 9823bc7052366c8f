import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from './action.js';

export const settingsActions = {
  open: { id: 'settings.open', label: msg('Settings'), menu: 'app', chord: 'ctrl+,', icon: icons.settings },
  keys: { id: 'settings.keys', label: msg('Change keys'), menu: 'app', icon: icons.keyboard },
  mount: { id: 'settings.mount', label: msg('Add a folder or pack'), icon: icons.folder },
  missing: { id: 'downloads.missing', label: msg('List missing files'), icon: icons.download },
  diagnostics: { id: 'downloads.diagnostics', label: msg('Diagnostics'), menu: 'view', chord: 'f12' },
} as const satisfies ActionGroup;
