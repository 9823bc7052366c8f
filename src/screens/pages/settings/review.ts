import { withoutLogin } from '../../../client/settings/proxy-setting.js';
import { allSettings } from '../../../client/settings/schema.js';
import type { Control, Setting } from '../../../client/settings/setting.js';
import { t } from '../../../common/i18n.js';
import type { Action } from '../../shared/actions/action.js';

const CHORD = /^((ctrl\+)?(alt\+)?(shift\+)?([^\s+A-Z]+|\+))?$/;
const MOST_PROBLEMS = 50;
const LONGEST_QUOTE = 60;

export interface Review {
  readonly values: Map<Setting<unknown>, unknown>;
  readonly chords: Map<Action, string>;
  /** A line for each entry that cannot be used, with what would be right. */
  readonly problems: readonly string[];
}

export const bindingKey = (action: Action): string => `key.${action.id}`;

export function expectation(control: Control): string {
  switch (control.kind) {
    case 'toggle':
      return t('true or false');
    case 'number':
      return t('a whole number from {min} to {max}', { min: control.min, max: control.max });
    case 'choice':
      return t('one of {options}', { options: control.options.map(({ value }) => value).join(', ') });
    case 'text':
      return t('one line of plain text');
    case 'url':
      return t('an http:// or https:// address');
    case 'list':
      return t('a list of texts');
    case 'order':
      return t('a list drawn from {options}', { options: control.options.join(', ') });
  }
}

export function complaint(name: string, value: unknown, expected: string): string {
  const given = withoutLogin(JSON.stringify(value)).slice(0, LONGEST_QUOTE);
  return t('{name} must be {expected}, not {given}.', { name, expected, given });
}

/** Sorts the entries of a settings file into what can be used and what cannot. */
export function reviewEntries(entries: ReadonlyMap<string, unknown>, actions: readonly Action[]): Review {
  const values = new Map<Setting<unknown>, unknown>();
  const chords = new Map<Action, string>();
  const problems: string[] = [];
  for (const [key, stored] of entries) {
    const setting = allSettings.find((it) => it.key === key);
    const action = actions.find((it) => bindingKey(it) === key);
    const value = setting?.parse(stored);
    if (setting && value !== undefined) values.set(setting, value);
    else if (setting) problems.push(complaint(key, stored, expectation(setting.control)));
    else if (action && typeof stored === 'string' && CHORD.test(stored)) chords.set(action, stored);
    else if (action) problems.push(complaint(key, stored, t('a key such as "ctrl+alt+shift+k"')));
    else problems.push(t('There is no setting called "{name}".', { name: key.slice(0, LONGEST_QUOTE) }));
  }
  const unlisted = problems.splice(MOST_PROBLEMS).length;
  if (unlisted > 0) problems.push(t('And {count} more.', { count: unlisted }));
  return { values, chords, problems };
}
