import { msg } from '../../../common/i18n.js';
import { box, icons } from '../../../ui/icons.js';
import type { Action, ActionGroup } from '../../shared/actions/action.js';

export const notebookIcon = `${box(5, 3, 15, 18)}M3 8h4M3 12h4M3 16h4M11 8h5M11 12h5`;

export const showNotebook: Action = {
  id: 'panel.notebook',
  label: msg('Show the notebook'),
  menu: 'court',
  chord: 'alt+b',
  icon: notebookIcon,
};

export const notebookActions = {
  write: { id: 'notebook.write', label: msg('Write a note'), icon: icons.edit },
  pin: { id: 'notebook.pin', label: msg('Pin the line on stage'), chord: 'alt+shift+b' },
} as const satisfies ActionGroup;
