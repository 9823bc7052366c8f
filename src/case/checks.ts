/** What is wrong with a case, found without playing it. */
import { t } from '../common/i18n.js';
import type { CharIni } from '../content/char-ini.js';
import { countedLength, type Dialect } from '../protocol/dialects/dialect.js';
import { type Case, isStatement, type Line } from './case.js';
import { unwinnable } from './cues.js';
import { allLines } from './edit.js';
import { isClue } from './evidence.js';
import { unknownKeys } from './file.js';
import { counselName, textOf } from './message.js';
import { characterOf, findEmote, itemNamed } from './names.js';
import { placeProblems } from './place-checks.js';
import { evidenceProblems, nameProblems, type Problem, problem, roleProblems } from './problems.js';

export { type CaseRule, type Problem, problem, type Subject } from './problems.js';

export interface CheckOptions {
  /** By folder. The emotes of a character who is not here go unchecked. */
  readonly inis?: ReadonlyMap<string, CharIni>;
  /** The server that it is to be run on. */
  readonly dialect?: Dialect | undefined;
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
    yield* evidenceProblems(value, line, key, [name]);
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
    if (item.later && !mentioned.has(item) && !isClue(value, item))
      yield problem(
        'never-enters',
        item,
        t('"{name}" comes later, but no line enters it', { name: item.name }),
        'later',
      );
  }
  for (const line of lines) yield* lineProblems(value, line, options);
  yield* placeProblems(value);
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
