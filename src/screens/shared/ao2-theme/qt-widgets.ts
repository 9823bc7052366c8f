// What AO2-Client's widgets are to a style sheet, and how they look where it says nothing.
import type { Style } from '../../../content/theme/style-sheet.js';
import { BLACK, CLEAR, WHITE } from '../../../gfx/color.js';

const SCROLLING = ['QAbstractScrollArea', 'QFrame'] as const;

export const QT_CLASSES = {
  button: ['AOButton', 'QPushButton', 'QAbstractButton'],
  checkbox: ['QCheckBox', 'QAbstractButton'],
  clock: ['AOClockLabel', 'QLabel', 'QFrame'],
  dropdown: ['QComboBox'],
  editor: ['QPlainTextEdit', ...SCROLLING],
  field: ['QLineEdit'],
  icLog: ['QTextEdit', ...SCROLLING],
  label: ['QLabel', 'QFrame'],
  list: ['QListWidget', 'QListView', 'QAbstractItemView', ...SCROLLING],
  oocLog: ['AOTextArea', 'QTextBrowser', 'QTextEdit', ...SCROLLING],
  slider: ['QSlider', 'QAbstractSlider'],
  spinbox: ['QSpinBox', 'QAbstractSpinBox'],
  tree: ['QTreeWidget', 'QTreeView', 'QAbstractItemView', ...SCROLLING],
} as const;

export type WidgetKind = keyof typeof QT_CLASSES;

const BARE: Style = { color: BLACK, background: CLEAR };
const RAISED: Style = { color: BLACK, background: 0xe1e1e1ff, borderColor: 0x7a7a7aff, borderWidth: 1 };

export const QT_STYLES: Readonly<Record<WidgetKind, Style>> = {
  button: RAISED,
  checkbox: BARE,
  clock: BARE,
  dropdown: { ...RAISED, borderWidth: 0 },
  editor: BARE,
  field: BARE,
  icLog: BARE,
  label: BARE,
  list: BARE,
  oocLog: BARE,
  slider: BARE,
  spinbox: { ...RAISED, background: WHITE },
  tree: BARE,
};
