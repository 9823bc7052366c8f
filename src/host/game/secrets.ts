/** Who may see a secret. Nothing else in the host decides that. */

/** The author of a secret that was stored without one. No player has this key. */
export const UNKNOWN_AUTHOR = 'unknown';
/** A scripted trial, which gives each side to whoever stands there. */
export const SCRIPT_AUTHOR = 'script';
/** A case's secret for one role. Its `sides` are characters, in lower case, since anyone may choose a side. */
export const CASE_AUTHOR = 'case';

/** A clue that has been found. Its `sides` are the keys of those who were on the finder's side. */
export const FIND_AUTHOR = 'find';

export interface Secret {
  /** The author's `Player.key`. */
  readonly author: string;
  readonly sides: readonly string[];
}

/** An author's word that someone plays a side or, with no side, is their fellow CM. */
export interface Grant {
  readonly from: string;
  readonly to: string;
  /** How they were known at the time. */
  readonly who: string;
  readonly side: string | null;
}

export interface Viewer {
  readonly key: string;
  /** Whether they have a CM's seat in the area. */
  readonly seated: boolean;
  /** Where they stand, which is their own choice and so opens no player's secret. */
  readonly side: string | undefined;
  readonly character: string | undefined;
}

/** Whether a player wrote it, even one who is not known, and not a staged case. */
export const isWritten = ({ author }: Secret): boolean =>
  ![SCRIPT_AUTHOR, CASE_AUTHOR, FIND_AUTHOR].includes(author);

export function isPlayersSecret({ secret }: { readonly secret?: Secret }): boolean {
  return secret !== undefined && isWritten(secret) && secret.author !== UNKNOWN_AUTHOR;
}

export function opens({ from, side }: Grant, { author, sides }: Secret): boolean {
  return from === author && (side === null || sides.includes(side));
}

export function mayChange(secret: Secret, viewer: Viewer, grants: readonly Grant[]): boolean {
  if (secret.author === viewer.key) return true;
  if (!viewer.seated) return false;
  return (
    secret.author === SCRIPT_AUTHOR ||
    grants.some((grant) => grant.to === viewer.key && grant.side === null && opens(grant, secret))
  );
}

export function maySee(secret: Secret, viewer: Viewer, grants: readonly Grant[]): boolean {
  if (mayChange(secret, viewer, grants)) return true;
  if (secret.author === FIND_AUTHOR) return secret.sides.includes(viewer.key);
  if (secret.author === CASE_AUTHOR) return secret.sides.includes(viewer.character?.toLowerCase() ?? '');
  if (secret.author === SCRIPT_AUTHOR) return secret.sides.includes(viewer.side?.toLowerCase() ?? '');
  return grants.some((grant) => grant.to === viewer.key && grant.side !== null && opens(grant, secret));
}
