import * as v from 'valibot';

const entry = v.object({
  /** As in `2027-01-31T18:05:00.000Z`. */
  at: v.string(),
  area: v.string(),
  kind: v.picklist(['ic', 'ooc', 'event', 'call', 'moderation']),
  /** How the player was known at the time, and the tag that they have on every visit. */
  who: v.optional(v.string()),
  tag: v.optional(v.string()),
  /** The tag of the player to whom it was done. */
  about: v.optional(v.string()),
  text: v.string(),
});

/** One line of the log. */
export type Entry = v.InferOutput<typeof entry>;

export const TAG = /^[0-9a-f]{12}$/;

export const tagOf = ({ identity }: { readonly identity: string }): string => identity.slice(0, 12);

/** Undefined for a line that a crash cut short. */
export function readEntry(line: string): Entry | undefined {
  try {
    return v.parse(entry, JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** All that the host vouches for comes before the first thing that a player typed. */
export function describeEntry({ at, area, kind, who, tag, text }: Entry): string {
  const time = at.slice(5, 19).replace('T', ' ');
  return `${time} ${kind.toUpperCase()}${tag ? ` ${tag}` : ''} in ${area}${who ? `, ${who}` : ''}: ${text}`;
}
