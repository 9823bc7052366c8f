/** What a server would drop, mostly without a word, found out before sending. */
import { wireText } from '../../content/acting.js';
import { graphemes } from '../../content/markup.js';
import type { IcRequest } from '../../protocol/ic-message.js';
import { countedLength, nameLength, type Dialect, type Rule } from '../../protocol/dialects/dialect.js';
import { SPECTATOR } from '../../protocol/shared-packets.js';
import type { SessionState } from '../session/state.js';

export type Refusal =
  | 'spectator'
  | 'muted'
  | 'no-narrator'
  | 'too-long'
  | 'long-command'
  | 'repeat'
  | 'too-long-for-parts'
  | 'color'
  | 'side'
  | Rule
  | 'no-ooc-name'
  | 'ooc-name-signs'
  | 'ooc-name-too-long';

/** Refusals that hang on a server's settings or the player's rank, so the player may insist. A long line then goes in parts. */
export function mayInsist(refusal: Refusal): boolean {
  return refusal === 'too-long' || refusal === 'repeat' || refusal === 'long-command';
}

/** Whether the server takes this IC text as an order, and answers with some other line or none. */
export function isIcCommand(text: string): boolean {
  return /^\s*(?:[<>=]\s*\d*\s*$|\/[\w/]|\*\*)/.test(text);
}

/** For the counter beside the IC input. */
export function icLength(text: string, dialect: Dialect): { used: number; limit: number } {
  return { used: countedLength(wireText(text), dialect), limit: dialect.icLimit };
}

function isRepeat({ text, charId }: IcRequest, { dialect, lastLine, lastOwnText }: SessionState): boolean {
  if (isIcCommand(text)) return false;
  if (dialect.refusesRepeatOf === 'own, even blank') return text === lastOwnText;
  if (text.trim() === '') return false;
  if (dialect.refusesRepeatOf === 'own') return text.trim() === lastOwnText.trim();
  return (
    dialect.refusesRepeatOf === 'area' &&
    lastLine?.charId === charId &&
    lastLine.text.trimEnd() === text.trimEnd()
  );
}

const IC_RULES: Partial<Record<Rule, (request: IcRequest) => boolean>> = {
  'ooc-in-ic': ({ text }) => text.replaceAll(' ', '').startsWith('(('),
  link: ({ text }) => /^http\S/.test(text.replace(/[{}`|~]/g, '')),
  'named-shout': ({ shout }) => Boolean(shout?.file),
};

const OOC_RULES: Partial<Record<Rule, (text: string, session: SessionState) => boolean>> = {
  'ooc-repeat': (text, { lastOocText }) => text === lastOocText,
  'ooc-dot': (text) => text.startsWith('.'),
  'ooc-spectator': (_, { charId }) => (charId ?? SPECTATOR) === SPECTATOR,
};

export function icRefusal(request: IcRequest, session: SessionState): Refusal | null {
  const { dialect } = session;
  if (request.charId === SPECTATOR) return 'spectator';
  if (session.muted) return 'muted';
  if (request.emote === '' && !dialect.allowsNarrator) return 'no-narrator';
  if (
    dialect.sides.length > 0 &&
    !dialect.sides.includes(request.side) &&
    session.side !== '' &&
    request.side !== session.side
  )
    return 'side';
  const broken = dialect.refuses.find((rule) => IC_RULES[rule]?.(request));
  if (broken) return broken;
  if (countedLength(request.text, dialect) > dialect.icLimit) return 'too-long';
  return isRepeat(request, session) ? 'repeat' : null;
}

export function isOocCommand(text: string): boolean {
  return text.trimStart().startsWith('/');
}

export function oocRefusal(name: string, text: string, session: SessionState): Refusal | null {
  const { dialect } = session;
  if (name.replace(dialect.notInOocName, '').trim() === '') return 'no-ooc-name';
  if (!dialect.tidiesOocName && name.search(dialect.notInOocName) >= 0) return 'ooc-name-signs';
  if (nameLength(name, dialect) > dialect.oocNameLimit) return 'ooc-name-too-long';
  const broken = dialect.refuses.find((rule) => OOC_RULES[rule]?.(text, session));
  if (broken) return broken;
  if (countedLength(text, dialect) <= dialect.oocLimit) return null;
  return isOocCommand(text) ? 'long-command' : 'too-long';
}

/** A character's name as an OOC name that the server takes, or '' if too little of it would be left. */
export function oocNameFor(character: string, dialect: Dialect): string {
  const refused = (text: string): boolean => text.search(dialect.notInOocName) >= 0;
  // An accent goes, and its letter stays.
  const kept = graphemes(character)
    .slice(0, 20)
    .map((sign) => (refused(sign) ? sign.normalize('NFKD').replace(dialect.notInOocName, '') : sign));
  while (nameLength(kept.join(''), dialect) > dialect.oocNameLimit) kept.pop();
  const name = kept.join('').trim();
  return /\p{L}/u.test(name) ? name : '';
}
