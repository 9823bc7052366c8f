/** A problem with a case, and the checks that every part of one needs. */
import { t } from '../common/i18n.js';
import { type Case, fileLineOf, type Id } from './case.js';
import { itemNamed, roleNamed } from './names.js';
import type { Sourced } from './toml/record.js';

const SEVERITIES = {
  'unknown-role': 'error',
  'unknown-evidence': 'error',
  'unknown-emote': 'error',
  'missing-art': 'error',
  'bad-name': 'error',
  'no-answer': 'error',
  unwinnable: 'error',
  'unknown-place': 'error',
  'bad-place': 'error',
  unreachable: 'error',
  'too-long': 'error',
  'never-enters': 'warning',
  'never-found': 'warning',
  'unknown-key': 'warning',
} as const;

export type CaseRule = keyof typeof SEVERITIES;

export interface Problem {
  readonly rule: CaseRule;
  readonly severity: 'error' | 'warning';
  /** The line, scene, role, item or part of a place that it is about, or '' for the case. */
  readonly id: Id;
  /** The line of the file as it was read, or 0. */
  readonly fileLine: number;
  readonly message: string;
}

export type Subject = Sourced & { readonly id?: Id };

/** `key` narrows the file's line down to that key's. */
export function problem(rule: CaseRule, about: Subject, message: string, key?: string): Problem {
  const entries = about.source?.kind === 'table' ? about.source.entries : [];
  const fileLine = entries.find((entry) => entry.key.toLowerCase() === key)?.node.line ?? fileLineOf(about);
  return { rule, severity: SEVERITIES[rule], id: about.id ?? '', fileLine, message };
}

export function* roleProblems(value: Case, about: Subject, key: string, name: string): Generator<Problem> {
  if (name !== '' && !roleNamed(value, name))
    yield problem('unknown-role', about, `${key}: ${t('"{name}" is not in the cast', { name })}`, key);
}

export function* evidenceProblems(
  value: Case,
  about: Subject,
  key: string,
  names: readonly string[],
): Generator<Problem> {
  for (const name of names.filter((one) => one !== '' && !itemNamed(value, one)))
    yield problem('unknown-evidence', about, `${key}: ${t('no evidence is named "{name}"', { name })}`, key);
}

export function* nameProblems(all: readonly (Subject & { name: string })[]): Generator<Problem> {
  const seen = new Set<string>();
  for (const one of all) {
    const { name } = one;
    if (name === '') yield problem('bad-name', one, t('it needs a name'));
    else if (seen.has(name))
      yield problem('bad-name', one, t('another is already named "{name}"', { name }), 'name');
    seen.add(name);
  }
}
