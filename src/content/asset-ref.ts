/** Decides which extensions are tried, how formats are learned, and whether a picture is shrunk. */
export type AssetKind =
  'sprite' | 'icon' | 'button' | 'background' | 'misc' | 'evidence' | 'sound' | 'blip' | 'music' | 'text';

/** One place an asset may be. */
export interface Spelling {
  /** Relative to the base, with `/` between segments, normalised so that it cannot leave the base. */
  readonly path: string;
  /** The path already has its extension. */
  readonly exact?: boolean;
  /** Only mounts are asked. Themes belong to the player, so no server is asked for them. */
  readonly local?: boolean;
  /** How an emote's sprite is named: `(a)X`, `(a)/X` or `X`. */
  readonly shape?: 'prefixed' | 'nested' | 'bare';
  /** It seldom exists and something stands in for it, so a server is asked only for its usual formats. */
  readonly rare?: boolean;
  /** Names files that a character or background tends to have all of, or none. */
  readonly family?: string;
}

/** An asset, named by the places it may be: the first that exists wins. */
export interface AssetRef {
  /** Equal for refs that mean the same asset within one base. */
  readonly key: string;
  readonly kind: AssetKind;
  readonly spellings: readonly Spelling[];
  /** A track posted as a full http(s) URL, which then has no spellings. */
  readonly url?: string;
}

export function assetRef(kind: AssetKind, spellings: readonly Spelling[]): AssetRef {
  return { key: `${kind}:${spellings.map(({ path }) => path).join('|')}`, kind, spellings };
}

/** What is known of a picture without its pixels. A still has one frame. */
export interface ClipInfo {
  /** The spelling that was found, without its extension. */
  readonly path: string;
  /** The found file's, with its dot. Companion files are looked for in that format alone. */
  readonly extension?: string;
  readonly width: number;
  readonly height: number;
  /** Milliseconds for each frame, as the file gives them. */
  readonly delays: readonly number[];
}

export interface TextInfo {
  readonly text: string;
}

export type Known<T> = T | 'pending' | 'missing';

/** How soon an asset is needed: for the message on stage, or in case it will be. */
export type Urgency = 'live' | 'speculative';

/**
 * What pure code may know about assets. Every call answers at once, and asking for something unknown
 * starts its fetch. An asset that failed to load is 'missing' here.
 */
export interface Facts {
  /** Where there is one, what was asked for as 'live' need not be asked for again until this changes. */
  readonly revision?: number;
  clip(ref: AssetRef, urgency: Urgency): Known<ClipInfo>;
  /** The same object is returned until the file changes, so parses can be memoised on it. */
  text(ref: AssetRef, urgency: Urgency): Known<TextInfo>;
  /** Fetches something that will be needed but has no facts, such as a sound. */
  warm(ref: AssetRef, urgency: Urgency): void;
}
