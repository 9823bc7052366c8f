import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { notebookActions, showNotebook } from './actions.js';

export const notebook = {
  home: 'record',
  show: showNotebook,
  actions: [notebookActions],
  load: async () => (await import('./notebook-panel.js')).NotebookPanel,
} satisfies PanelEntry;
