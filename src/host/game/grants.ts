/** An author's choice of who else sees their secrets in an area. */
import type { Player } from './player.js';
import { type Grant, opens, type Secret } from './secrets.js';

/** Gives `target` a side in place of any that the author gave before or, with null, makes them a fellow CM. */
export function grant(author: Player, target: Player, side: string | null): void {
  const { area, key: from } = author;
  if (target.key === from) return;
  const replaced = (other: Grant): boolean =>
    other.from === from && other.to === target.key && (other.side === null) === (side === null);
  const given = { from, to: target.key, who: target.label, side: side?.toLowerCase() ?? null };
  area.changeEvidence({ grants: [...area.evidence.grants.filter((other) => !replaced(other)), given] });
}

export function revoke({ area, key }: Player, taken: (grant: Grant) => boolean = () => true): void {
  const grants = area.evidence.grants.filter((other) => other.from !== key || !taken(other));
  if (grants.length < area.evidence.grants.length) area.changeEvidence({ grants });
}

/** In words, for the author. */
export function audienceOf({ area }: Player, secret: Secret): string {
  const names = area.evidence.grants
    .filter((other) => opens(other, secret))
    .map(({ who, side }) => `${who} as ${side ?? 'CM'}`);
  return names.length > 0 ? `you and ${names.join(', ')}` : 'you alone';
}
