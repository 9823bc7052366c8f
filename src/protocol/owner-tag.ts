/** `<owner=def,pro>` in a description keeps evidence for those sides. Where servers read it differently, the narrowest reading is taken. */
import type { Evidence } from './shared-packets.js';

const OWNER_TAG = /<\s*owner\s*=([^>]*)>/gi;
const WITH_SPACE_AFTER = new RegExp(`${OWNER_TAG.source}\\s*`, 'gi');
const NOT_SIDES = ['', 'all', 'none'];

type Described = Pick<Evidence, 'description'>;

export const hasOwnerTag = ({ description }: Described): boolean => description.search(OWNER_TAG) >= 0;

/** The sides that every one of its tags lets see it, or undefined if it is hidden from nobody. */
export function taggedSides({ description }: Described): string[] | undefined {
  const [first, ...others] = [...description.matchAll(OWNER_TAG)]
    .map(([, sides = '']) => sides.trim().toLowerCase().split(','))
    // Most servers do not trim each side, so `def, all` is for the defence alone.
    .filter((sides) => !sides.includes('all'))
    .map((sides) => sides.map((side) => side.trim()));
  return first?.filter((side) => !NOT_SIDES.includes(side) && others.every((sides) => sides.includes(side)));
}

export function withoutOwner({ name, description, image }: Evidence): Evidence {
  return { name, description: description.replace(WITH_SPACE_AFTER, ''), image };
}

/** With one tag, at its head, in place of any that it had. */
export function ownedBy(item: Evidence, sides: readonly string[]): Evidence {
  const bare = withoutOwner(item);
  return { ...bare, description: `<owner=${sides.join(',')}>\n${bare.description}` };
}

/** Each tag stays where it is, and is for all. */
export function shownToAll({ name, description, image }: Evidence): Evidence {
  return { name, description: description.replace(OWNER_TAG, '<owner=all>'), image };
}
