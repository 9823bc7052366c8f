/** What is wrong with a case, found without playing it. */
import { t } from '../common/i18n.js';
import type { CharIni } from '../content/char-ini.js';
import { countedLength, type Dialect } from '../protocol/dialects/dialect.js';
import { type Case, fileLineOf, type Id, isStatement, type Line } from './case.js';
import { unwinnable } from './cues.js';
import { allLines } from './edit.js';
import { unknownKeys } from './file.js';
import { counselName, textOf } from './message.js';
import { characterOf, findEmote, itemNamed, roleNamed } from './names.js';
import type { Sourced } from './toml/record.js';

const SEVERITIES = {
  'unknown-role': 'error',
  'unknown-evidence': 'error',
  'unknown-emote': 'error',
  'missing-art': 'error',
  'bad-name': 'error',
  'no-answer': 'error',
  unwinnable: 'error',
  'too-long': 'error',
  'never-enters': 'warning',
  'unknown-key': 'warning',
} as const;

export type CaseRule = keyof typeof SEVERITIES;

export interface Problem {
  readonly rule: CaseRule;
  readonly severity: 'error' | 'warning';
  /** The line, scene, role or item that it is about, or '' for the case. */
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

export interface CheckOptions {
  /** By folder. The emotes of a character who is not here go unchecked. */
  readonly inis?: ReadonlyMap<string, CharIni>;
  /** The server that it is to be run on. */
  readonly dialect?: Dialect | undefined;
}

function* roleProblems(value: Case, about: Subject, key: string, name: string): Generator<Problem> {
  if (name !== '' && !roleNamed(value, name))
    yield problem('unknown-role', about, `${key}: ${t('"{name}" is not in the cast', { name })}`, key);
}

function* lineProblems(value: Case, line: Line, { inis, dialect }: CheckOptions): Generator<Problem> {
  const onStage = [
    ['who', line.who, 'emote', line.emote],
    ['with', line.with, 'with_emote', line.withEmote],
  ] as const;
  for (const [key, name, emoteKey, emote] of onStage) {
    yield* roleProblems(value, line, key, name);
    const ini = inis?.get(characterOf(value, name));
    if (ini && findEmote(ini, emote) === undefined)
      yield problem(
        'unknown-emote',
        line,
        `${emoteKey}: ${t('{name} has no emote "{emote}"', { name, emote })}`,
        emoteKey,
      );
  }
  const { shows, enters } = line;
  for (const [key, name] of Object.entries({ shows, enters, answer: isStatement(line) ? line.answer : '' })) {
    if (name !== '' && !itemNamed(value, name))
      yield problem('unknown-evidence', line, `${key}: ${t('no evidence is named "{name}"', { name })}`, key);
  }
  if (!dialect) return;
  const own: Record<string, string> = isStatement(line)
    ? { question: line.question, objection: line.objection }
    : {};
  for (const [key, says] of Object.entries({ says: line.says, ...own })) {
    const length = countedLength(textOf({ ...line, says }, counselName(value)), dialect);
    if (length <= dialect.icLimit) continue;
    const message = t('it is {length} long, and {server} takes {limit}', {
      length,
      server: dialect.family,
      limit: dialect.icLimit,
    });
    yield problem('too-long', line, `${key}: ${message}`, key);
  }
}

function* nameProblems(all: readonly (Subject & { name: string })[]): Generator<Problem> {
  const seen = new Set<string>();
  for (const one of all) {
    const { name } = one;
    if (name === '') yield problem('bad-name', one, t('it needs a name'));
    else if (seen.has(name))
      yield problem('bad-name', one, t('another is already named "{name}"', { name }), 'name');
    seen.add(name);
  }
}

function* testimonyProblems(value: Case): Generator<Problem> {
  for (const scene of unwinnable(value)) {
    const answered = scene.statements.filter(({ answer }) => answer !== '');
    if (answered.length === 0)
      yield problem('no-answer', scene, t('this testimony cannot be won: one statement must have an answer'));
    for (const statement of answered.filter(({ answer }) => itemNamed(value, answer))) {
      const message = t('this testimony cannot be won: the counsel does not have "{name}" by then', {
        name: statement.answer,
      });
      yield problem('unwinnable', statement, message, 'answer');
    }
  }
}

function* problemsOf(value: Case, options: CheckOptions): Generator<Problem> {
  const lines = allLines(value).map(({ line }) => line);
  const mentioned = new Set(
    lines.flatMap(({ enters, shows }) => [itemNamed(value, enters), itemNamed(value, shows)]),
  );
  yield* roleProblems(value, value, 'counsel', value.counsel);
  yield* nameProblems(value.cast);
  yield* nameProblems(value.evidence);
  for (const item of value.evidence) {
    for (const name of item.secret ?? []) yield* roleProblems(value, item, 'secret', name);
    if (item.later && !mentioned.has(item))
      yield problem(
        'never-enters',
        item,
        t('"{name}" comes later, but no line enters it', { name: item.name }),
        'later',
      );
  }
  for (const line of lines) yield* lineProblems(value, line, options);
  yield* testimonyProblems(value);
  for (const { key, line } of unknownKeys(value)) {
    const message = `${key}: ${t('unknown key; it is kept, and does nothing')}`;
    yield { ...problem('unknown-key', value, message), fileLine: line };
  }
}

/** All but missing art, which takes a library: see client/cases/check-case.ts. */
export const checkCase = (value: Case, options: CheckOptions = {}): Problem[] => [
  ...problemsOf(value, options),
];
