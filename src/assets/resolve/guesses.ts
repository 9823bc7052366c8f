// What to ask a server for when no listing says what it has.
import type { AssetKind, Spelling } from '../../content/asset-ref.js';
import { type Candidate, FORMATS } from './candidates.js';
import type { HostFormats } from './host-formats.js';

/** What servers mostly hold. These stand in for an extensions.json that does not name the kind. */
const USUAL: Record<AssetKind, readonly string[]> = {
  sprite: ['.webp', '.gif'],
  misc: ['.webp', '.gif', '.png'],
  background: ['.png'],
  icon: ['.png', '.webp'],
  button: ['.png', '.webp'],
  evidence: ['.png'],
  sound: ['.opus', '.wav'],
  blip: ['.opus', '.wav'],
  music: FORMATS.music,
  text: [],
};
/** In extensions.json these two stand for sprites with no prefix. */
const BARE = ['.png', '.webp.static'];
/** Where fewer characters than this have bare emotes, a new one is not expected to. */
const COMMON_SHARE = 0.2;

/** Each is asked for only when the one before has missed. Within one, the order is the ladder's. */
export type Waves = [first: Candidate[], likely: Candidate[], rest: Candidate[]];

/** One spelling's formats, by the wave that they go in. */
interface Formats {
  readonly first: readonly string[];
  readonly likely: readonly string[];
}

export interface Hints {
  readonly kind: AssetKind;
  readonly host: HostFormats;
  /** The player's formats. */
  readonly preferred: readonly string[];
  /** Another search is finding out how this character's emotes are named. */
  readonly following?: boolean;
}

const unique = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())];
const plain = (format: string): string => format.replace(/\.static$/, '');

export function isKnownCharacter(host: HostFormats, spelling: Spelling): boolean {
  return (['prefixed', 'nested', 'bare'] as const).some(
    (shape) => host.seenBeside(spelling, shape).length > 0,
  );
}

function fileFormats(spelling: Spelling, leads: boolean, { kind, host, preferred }: Hints): Formats {
  // A preanim is most often in the format of the character's animated emotes.
  const topics = kind === 'sprite' ? ([kind, 'prefixed', 'nested'] as const) : [kind];
  const own = topics.flatMap((topic) => host.seenBeside(spelling, topic));
  const likely = unique(
    preferred,
    own,
    host.seen(kind),
    host.record.manifest?.[kind]?.map(plain) ?? USUAL[kind],
  );
  return { first: leads ? likely.slice(0, 1) : [], likely };
}

/** A bare `X` is often the preanim or a still of an `(a)X`, so it is never asked for without the likeliest of those. */
function emoteFormats(spelling: Spelling, { host, preferred, following }: Hints): Formats {
  const { shape = 'bare' } = spelling;
  const listed = host.record.manifest?.sprite;
  const animated = unique(
    preferred,
    host.seen('sprite'),
    listed?.filter((it) => !BARE.includes(it)) ?? USUAL.sprite,
  );
  const still = unique(host.seen('bare'), listed?.filter((it) => BARE.includes(it)).map(plain) ?? ['.png']);
  const own = (topic: typeof shape): readonly string[] => host.seenBeside(spelling, topic);
  const likely = {
    prefixed: unique(own('prefixed'), own('nested'), animated),
    nested: unique(own('nested'), host.seen('nested'), animated.slice(0, 2)),
    bare: unique(own('bare'), still),
  }[shape];

  if (isKnownCharacter(host, spelling)) {
    const guarded = shape === 'prefixed' && own('prefixed').length + own('nested').length === 0;
    const guards = unique(
      own('bare').filter((format) => format !== '.png'),
      animated,
    );
    return { first: guarded ? guards.slice(0, 1) : own(shape), likely };
  }
  const share = host.bareShare ?? Number(animated.length === 0 || listed?.includes('.png') === true);
  const wide = share >= COMMON_SHARE && !following;
  const first = {
    prefixed: wide ? animated : animated.slice(0, 1),
    nested: wide ? host.seen('nested') : [],
    bare: share >= COMMON_SHARE ? still.slice(0, 1) : [],
  }[shape];
  return { first, likely };
}

export function planWaves(spellings: readonly Spelling[], hints: Hints): Waves {
  const { kind, host } = hints;
  const waves: Waves = [[], [], []];
  const worthAsking = spellings.filter((spelling) => !(spelling.rare && host.lacks(spelling)));
  for (const [rung, spelling] of worthAsking.entries()) {
    const { first, likely } = spelling.shape
      ? emoteFormats(spelling, hints)
      : fileFormats(spelling, rung === 0, hints);
    const waveOf = (format: string, otherCase: boolean): number | undefined => {
      const isFirst = spelling.exact ? spelling.shape !== undefined || rung === 0 : first.includes(format);
      const isLikely = format === '' || likely.includes(format);
      if (isFirst && !otherCase) return 0;
      if (host.lacks(spelling) || (spelling.rare && !isLikely)) return undefined;
      if (!otherCase) return isLikely ? 1 : 2;
      if (host.keepsOneCase) return isLikely && !spelling.rare ? 2 : undefined;
      return format === '' || format === likely[0] ? 1 : 2;
    };
    for (const [rank, lowerCase] of host.cases(spelling).entries()) {
      for (const format of spelling.exact ? [''] : unique(first, likely, FORMATS[kind])) {
        waves[waveOf(format, rank > 0) ?? -1]?.push({ spelling, format, lowerCase });
      }
    }
  }
  return waves;
}

/**
 * What must miss before a bare `X` is taken for the emote. For what may be a preanim, that is every prefixed
 * name. Otherwise it is those that the character is likely to use, and the name in the same animated format.
 */
export function rivalsOf(
  bare: Candidate,
  spellings: readonly Spelling[],
  hints: Hints,
  suspect: boolean,
): Candidate[] {
  const known = isKnownCharacter(hints.host, bare.spelling);
  return spellings.flatMap((spelling) => {
    if (spelling.shape === 'bare') return [];
    const { first, likely } = emoteFormats(spelling, hints);
    const twin = bare.format !== '.png' && (!known || spelling.shape === 'prefixed') ? [bare.format] : [];
    const formats = suspect ? unique(likely, FORMATS.sprite) : unique(first, twin);
    return (spelling.exact ? [''] : formats).map((format) => ({
      spelling,
      format,
      lowerCase: bare.lowerCase,
    }));
  });
}
