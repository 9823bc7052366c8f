import { msg, t } from '../../common/i18n.js';
import type { ItemCursor } from '../listener.js';
import type { Role, Widget } from '../widget.js';

const ROLES: Partial<Record<Role, string>> = {
  button: msg('button'),
  checkbox: msg('check box'),
  field: msg('text field'),
  slider: msg('slider'),
  tab: msg('tab'),
  list: msg('list'),
  scroll: msg('region'),
  link: msg('link'),
};

type Parts = readonly (string | false | undefined)[];

/** The parts that are there, each once. */
export function phrase(parts: Parts): string {
  return [...new Set(parts)].filter(Boolean).join(', ');
}

/** With a full stop between those that do not end in a mark already, so that a voice pauses. */
export function sentences(parts: Parts): string {
  return parts
    .flatMap((part) => (part ? part.split('\n') : []))
    .filter((part) => part.trim() !== '')
    .reduce((text, part) => text + (text === '' ? '' : /[.!?…]$/.test(text) ? ' ' : '. ') + part, '');
}

export function onOrOff(on: boolean): string {
  return on ? t('on') : t('off');
}

export function stateOf({ role, value }: Widget): string {
  if (role === 'list') return value === 0 ? t('empty') : '';
  if (role === 'tab' || role === 'item') return value === true ? t('selected') : '';
  if (role === 'field' && value === '') return t('empty');
  if (role === 'scroll' || value === undefined) return '';
  if (typeof value === 'boolean') return onOrOff(value);
  return typeof value === 'number' ? String(Number(value.toFixed(2))) : value;
}

export function describeWidget(widget: Widget): string {
  const role = ROLES[widget.role];
  return phrase([widget.label, role && t(role), stateOf(widget), widget.disabled && t('unavailable')]);
}

/** `drawn` is whatever else its row shows, such as a count or a key. */
export function describeItem(item: ItemCursor, drawn: readonly string[]): string {
  return phrase([
    item.label,
    ...drawn.filter((text) => !item.label.includes(text)),
    item.selected && t('selected'),
    item.checked !== undefined && onOrOff(item.checked),
    item.disabled && t('unavailable'),
    t('{number} of {count}', { number: item.index + 1, count: item.count }),
  ]);
}
