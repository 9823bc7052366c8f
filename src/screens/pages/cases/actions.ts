import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../../shared/actions/action.js';

export const caseActions = {
  create: { id: 'cases.new', label: msg('New case'), menu: 'app', icon: icons.plus },
  open: { id: 'cases.open', label: msg('Open a case'), menu: 'app', icon: icons.folder },
  example: { id: 'cases.example', label: msg('Copy the example'), icon: icons.copy },
  rehearse: { id: 'cases.rehearse', label: msg('Rehearse from this line'), chord: 'f5', icon: icons.play },
  rehearseAll: { id: 'cases.rehearseAll', label: msg('Rehearse from the start'), chord: 'shift+f5' },
  film: { id: 'cases.film', label: msg('Film the case'), icon: icons.film },
  import: { id: 'cases.import', label: msg('Import into the case'), icon: icons.download },
  search: { id: 'cases.search', label: msg('Search the case'), chord: 'ctrl+f', icon: icons.search },
  newScene: { id: 'cases.newScene', label: msg('New scene'), chord: 'ctrl+n', icon: icons.plus },
  previousPage: { id: 'cases.previousPage', label: msg('Up the outline'), chord: 'ctrl+pageup' },
  nextPage: { id: 'cases.nextPage', label: msg('Down the outline'), chord: 'ctrl+pagedown' },
  playLine: { id: 'cases.playLine', label: msg('Play this line'), chord: 'f6', icon: icons.play },
  previousSpeaker: { id: 'cases.previousSpeaker', label: msg('Previous speaker'), chord: 'ctrl+[' },
  nextSpeaker: { id: 'cases.nextSpeaker', label: msg('Next speaker'), chord: 'ctrl+]' },
  moveUp: { id: 'cases.moveUp', label: msg('Move the line up'), chord: 'alt+shift+up', icon: icons.up },
  moveDown: {
    id: 'cases.moveDown',
    label: msg('Move the line down'),
    chord: 'alt+shift+down',
    icon: icons.down,
  },
  duplicate: { id: 'cases.duplicate', label: msg('Duplicate the line'), chord: 'ctrl+d', icon: icons.copy },
  remove: { id: 'cases.remove', label: msg('Delete the line'), chord: 'ctrl+shift+k', icon: icons.trash },
} as const satisfies ActionGroup;
