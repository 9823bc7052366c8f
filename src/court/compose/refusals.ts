/** What a server would drop, mostly without a word, found out before sending. */
import { wireText } from '../../content/acting.js';
import type { IcRequest } from '../../protocol/ic-message.js';
import { countedLength, type Dialect } from '../../protocol/dialects/dialect.js';
import { SPECTATOR } from '../../protocol/shared-packets.js';
import type { SessionState } from '../session/state.js';

export type Refusal =
  | 'spectator'
  | 'muted'
  | 'no-narrator'
  | 'too-long'
  | 'repeat'
  | 'link'
  | 'ooc-in-ic'
  | 'no-ooc-name'
  | 'ooc-name-too-long';

/** Refusals that hang on a server's settings or the player's rank, so the player may insist. */
export function mayInsist(refusal: Refusal): boolean {
  return refusal === 'too-long' || refusal === 'repeat';
}

/** Whether the server takes this IC text as an order, and answers with some other line or none. */
export function isIcCommand(text: string): boolean {
  return /^\s*(?:[<>=]\s*\d*\s*$|\/\w|\*\*)/.test(text);
}

/** For the counter beside the IC input. */
export function icLength(text: string, dialect: Dialect): { used: number; limit: number } {
  return { used: countedLength(wireText(text), dialect), limit: dialect.icLimit };
}

function isRepeat({ text, charId }: IcRequest, { dialect, lastLine, lastOwnText }: SessionState): boolean {
  if (text.trim() === '' || isIcCommand(text)) return false;
  if (dialect.refusesRepeatOf === 'own') return text.trim() === lastOwnText.trim();
  return (
    dialect.refusesRepeatOf === 'area' &&
    lastLine?.charId === charId &&
    lastLine.text.trimEnd() === text.trimEnd()
  );
}

export function icRefusal(request: IcRequest, session: SessionState): Refusal | null {
  const { dialect } = session;
  if (request.charId === SPECTATOR) return 'spectator';
  if (session.muted) return 'muted';
  if (request.emote === '' && !dialect.allowsNarrator) return 'no-narrator';
  if (dialect.refusesOocInIc && request.text.replaceAll(' ', '').startsWith('((')) return 'ooc-in-ic';
  if (dialect.refusesOocInIc && /^http\S/.test(request.text.replace(/[{}`|~]/g, ''))) return 'link';
  if (countedLength(request.text, dialect) > dialect.icLimit) return 'too-long';
  return isRepeat(request, session) ? 'repeat' : null;
}

export function oocRefusal(name: string, text: string, dialect: Dialect): Refusal | null {
  // akashi strips these signs from a name, and drops the line if nothing is left.
  if (/^[\s[\]{}#$%&]*$/.test(name)) return 'no-ooc-name';
  if (countedLength(name, dialect) > dialect.oocNameLimit) return 'ooc-name-too-long';
  return countedLength(text, dialect) > dialect.oocLimit ? 'too-long' : null;
}
