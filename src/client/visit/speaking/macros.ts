import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import { QUEUE_LIMIT } from '../../../net/paced-sender.js';
import { holdsPassword } from '../../../protocol/dialects/secrets.js';
import type { StoredMap } from '../../profile/stored-map.js';
import type { Visit } from '../visit.js';

export interface Macro {
  readonly id: string;
  readonly name: string;
  readonly channel: 'ooc' | 'ic';
  /** A message on each line. */
  readonly text: string;
  /** Its index in `macroSlots`, or -1 if it has no key. */
  readonly slot: number;
}

/** The player's macros, which serve on every server. */
export class Macros {
  readonly #all = new Memo<Macro[]>();

  constructor(private readonly store: StoredMap) {}

  /** In order of name. */
  get all(): readonly Macro[] {
    const { revision, entries } = this.store;
    return this.#all.get([revision], () =>
      [...entries]
        .flatMap(([id, stored]) => parse(id, stored) ?? [])
        .sort((a, b) => a.name.localeCompare(b.name)),
    );
  }

  /** Takes its key from any other macro that has it. */
  save({ id, ...fields }: Macro): void {
    const rival = this.all.find((other) => other.id !== id && other.slot >= 0 && other.slot === fields.slot);
    if (rival) this.save({ ...rival, slot: -1 });
    this.store.set(id, fields);
  }

  remove({ id }: Macro): void {
    this.store.set(id, undefined);
  }
}

function parse(id: string, stored: unknown): Macro | undefined {
  const { name, channel, text, slot } = (stored ?? {}) as Record<string, unknown>;
  if (typeof name !== 'string' || typeof text !== 'string' || (channel !== 'ooc' && channel !== 'ic'))
    return undefined;
  return { id, name, channel, text, slot: typeof slot === 'number' ? slot : -1 };
}

function linesOf(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim() !== '');
}

/** Why these lines cannot be a macro, if there is a reason. */
export function macroProblem(text: string): string | undefined {
  const lines = linesOf(text);
  // A macro runs on whichever server is in front, and a password belongs to one.
  if (lines.some((line) => holdsPassword(line)))
    return t('A macro cannot hold a password. Use Saved login instead.');
  if (lines.length > QUEUE_LIMIT) return t('A macro can have {most} lines at most.', { most: QUEUE_LIMIT });
  return undefined;
}

/** Queues its lines with the paced sender. Whatever stops one is announced as a notice. */
export function runMacro({ channel, text }: Macro, visit: Visit): void {
  const lines = linesOf(text);
  if (channel === 'ooc') visit.ooc.run(lines);
  else lines.every((line) => visit.speech.say({ text: line }));
}
