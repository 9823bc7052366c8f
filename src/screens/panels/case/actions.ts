import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { Action, ActionGroup } from '../../shared/actions/action.js';

export const showCase: Action = {
  id: 'panel.case',
  label: msg('Run a case'),
  menu: 'court',
  chord: 'alt+u',
  icon: icons.gavel,
};

export const caseActions = {
  send: { id: 'case.send', label: msg('Send the next cue'), chord: 'f5', icon: icons.send },
  skip: { id: 'case.skip', label: msg('Skip the cue'), chord: 'alt+shift+right', icon: icons.next },
  back: { id: 'case.back', label: msg('Go back a cue'), chord: 'alt+shift+left', icon: icons.previous },
  edit: { id: 'case.edit', label: msg('Edit the cue first'), chord: 'alt+shift+e', icon: icons.edit },
  loadEvidence: { id: 'case.loadEvidence', label: msg('Load the evidence'), icon: icons.briefcase },
} as const satisfies ActionGroup;
