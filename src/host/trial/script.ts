/** The file of a scripted trial. */
import * as v from 'valibot';
import { check, filledText, flag, list, oneOf, readToml, table, whole } from '../config/toml.js';

const speech = {
  who: filledText,
  says: filledText,
  emote: v.optional(filledText, 'normal'),
  shout: v.optional(oneOf(['holdit', 'objection', 'takethat'])),
  /** The name of the evidence that the speaker holds up. */
  shows: v.optional(filledText),
};

/** One step. Its parts happen together, in this order. */
const beat = v.pipe(
  table({
    music: v.optional(filledText),
    banner: v.optional(oneOf(['testimony', 'cross-examination', 'not-guilty', 'guilty'])),
    /** Puts an item marked `later` into the record. */
    enters: v.optional(filledText),
    ...speech,
    who: v.optional(filledText),
    says: v.optional(filledText),
    /** A line of help, in OOC. */
    tip: v.optional(filledText),
    /** Holds the trial until a player says something. */
    waits: v.optional(flag, false),
  }),
  v.check(
    ({ who, says }) => (who === undefined) === (says === undefined),
    'needs both who and says, or neither',
  ),
);
const beats = v.optional(list(beat), []);

const statement = table({
  ...speech,
  /** What Hold it brings out. */
  pressed: beats,
  /** The evidence that wins the round when presented here. */
  answer: v.optional(filledText),
});

const round = table({
  opening: beats,
  /** Whether the statements are first heard through as testimony. `briefing` follows that. */
  testimony: v.optional(flag, true),
  briefing: beats,
  statements: v.pipe(
    list(statement),
    v.check((all) => all.some(({ answer }) => answer !== undefined), 'one statement must have an answer'),
  ),
  /** Heard each time the player runs past the last statement. */
  hint: beats,
});

const script = table({
  /** The percentage of the usual reading time that each line gets. */
  pace: v.optional(whole(0, 1000), 100),
  penalty: v.optional(whole(1, 10), 3),
  cast: list(filledText),
  evidence: list(
    table({ name: filledText, description: filledText, image: filledText, later: v.optional(flag, false) }),
  ),
  rounds: v.pipe(list(round), v.minLength(1, 'needs at least one round')),
  /** For an objection without evidence, which costs nothing. */
  empty_handed: beats,
  wrong: beats,
  won: beats,
  lost: beats,
});

export type Script = v.InferOutput<typeof script>;
export type Round = v.InferOutput<typeof round>;
export type Statement = v.InferOutput<typeof statement>;
export type Beat = Partial<v.InferOutput<typeof beat>> & { readonly color?: number };

export async function readScript(file: string): Promise<Script> {
  return check(script, await readToml(file), file);
}

/** Every beat and statement, for checking the names in them. */
export function partsOf({ rounds, empty_handed, wrong, won, lost }: Script): (Beat & { answer?: string })[] {
  const inRounds = rounds.flatMap(({ opening, briefing, statements, hint }) => [
    opening,
    briefing,
    statements,
    hint,
    ...statements.map(({ pressed }) => pressed),
  ]);
  return [...inRounds, empty_handed, wrong, won, lost].flat();
}
