import { wireText } from '../../content/acting.js';
/** What a server would drop, mostly without a word, found out before sending. */
import type { IcRequest } from '../../protocol/ic-message.js';
import { countedLength, type Quirks } from '../../protocol/quirks.js';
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
export function icLength(text: string, quirks: Quirks): { used: number; limit: number } {
  return { used: countedLength(wireText(text), quirks), limit: quirks.icLimit };
}

function isRepeat({ text, charId }: IcRequest, { quirks, lastLine, lastOwnText }: SessionState): boolean {
  if (text.trim() === '' || isIcCommand(text)) return false;
  if (quirks.refusesRepeatOf === 'own') return text.trim() === lastOwnText.trim();
  return (
    quirks.refusesRepeatOf === 'area' &&
    lastLine?.charId === charId &&
    lastLine.text.trimEnd() === text.trimEnd()
  );
}

export function icRefusal(request: IcRequest, session: SessionState): Refusal | null {
  const { quirks } = session;
  if (request.charId === SPECTATOR) return 'spectator';
  if (session.muted) return 'muted';
  if (request.emote === '' && !quirks.allowsNarrator) return 'no-narrator';
  if (quirks.refusesOocInIc && request.text.replaceAll(' ', '').startsWith('((')) return 'ooc-in-ic';
  if (quirks.refusesOocInIc && /^http\S/.test(request.text.replace(/[{}`|~]/g, ''))) return 'link';
  if (countedLength(request.text, quirks) > quirks.icLimit) return 'too-long';
  return isRepeat(request, session) ? 'repeat' : null;
}

export function oocRefusal(name: string, text: string, quirks: Quirks): Refusal | null {
  // akashi strips these signs from a name, and drops the line if nothing is left.
  if (/^[\s[\]{}#$%&]*$/.test(name)) return 'no-ooc-name';
  if (countedLength(name, quirks) > quirks.oocNameLimit) return 'ooc-name-too-long';
  return countedLength(text, quirks) > quirks.oocLimit ? 'too-long' : null;
}
