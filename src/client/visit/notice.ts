import { t } from '../../common/i18n.js';
import { MOST_PARTS } from '../../court/compose/parts.js';
import type { Refusal } from '../../court/compose/refusals.js';
import type { Ending } from './link/link.js';

export type NotSentReason = Refusal | 'offline' | 'too-large' | 'queue-full';

/** Something that the player did has not worked, or not yet. */
export type Notice =
  | { kind: 'not-sent'; reason: NotSentReason }
  /** A line reached the server, which did not relay it. `told` is what the server said, or ''. */
  | { kind: 'dropped'; text: string; told: string }
  /** The connection ended before this line's echo. */
  | { kind: 'unconfirmed'; text: string }
  /** The server did nothing about a move, a track, a banner or a penalty. */
  | { kind: 'no-effect'; told: string }
  /** Queued packets were thrown away by a move or a lost connection. */
  | { kind: 'unsent'; count: number }
  | { kind: 'paced'; what: 'music' | 'banner' | 'modCall' }
  | { kind: 'character-refused' | 'no-such-character' | 'evidence-conflict' | 'showname-cut'; name: string }
  | { kind: 'log-failed'; error: string };

function notSentText(reason: NotSentReason): string {
  switch (reason) {
    case 'offline':
      return t('Not sent: you are not connected.');
    case 'too-large':
      return t('Not sent: it is more than this server takes at once.');
    case 'queue-full':
      return t('Not sent: too much is already waiting to be sent.');
    case 'spectator':
      return t('Pick a character to speak in the courtroom.');
    case 'muted':
      return t('Not sent: a moderator has muted you.');
    case 'no-narrator':
      return t('This server has no narrator posts. Pick an emote.');
    case 'too-long':
      return t('That is too long for this server. Shorten it, or send it again to have it go in parts.');
    case 'too-long-for-parts':
      return t('That is too long for this server, even in {count} parts.', { count: MOST_PARTS });
    case 'color':
      return t('This server drops lines in that colour. Pick another.');
    case 'side':
      return t('This server has no such side. Pick another.');
    case 'named-shout':
      return t('This server drops a line with a named shout. Pick the plain custom shout.');
    case 'ooc-repeat':
      return t('This server drops an OOC line that repeats the one before it.');
    case 'ooc-dot':
      return t('This server drops an OOC line that starts with a full stop.');
    case 'ooc-spectator':
      return t('This server has no OOC chat for spectators. Pick a character.');
    case 'ooc-name-signs':
      return t('Your OOC name has a sign that this server refuses. Keep to A to Z, digits and spaces.');
    case 'long-command':
      return t('That is too long for this server. Shorten it, or send it again to try anyway.');
    case 'repeat':
      return t('This server drops a repeated line. Change it, or send it again to try anyway.');
    case 'link':
      return t('This server takes links only in OOC chat.');
    case 'ooc-in-ic':
      return t('This server takes lines that start with (( only in OOC chat.');
    case 'no-ooc-name':
      return t('Your OOC name needs at least one letter.');
    case 'ooc-name-too-long':
      return t('Your OOC name is too long for this server.');
  }
}

export function noticeText(notice: Notice): string {
  switch (notice.kind) {
    case 'not-sent':
      return notSentText(notice.reason);
    case 'dropped':
      return notice.told === ''
        ? t('The server dropped your line without saying why: {text}', { text: notice.text })
        : t('The server dropped your line and said: {told}', { told: notice.told });
    case 'no-effect':
      return notice.told === ''
        ? t('The server did nothing about that, and did not say why.')
        : t('Nothing changed. The server said: {told}', { told: notice.told });
    case 'unconfirmed':
      return t('The connection ended before your line came back: {text}', { text: notice.text });
    case 'unsent':
      return t('Waiting actions that were not sent: {count}', { count: notice.count });
    case 'paced':
      return t('Queued: it will be sent as soon as this server allows another.');
    case 'character-refused':
      return t('{name} is taken, or needs a password.', { name: notice.name });
    case 'no-such-character':
      return t('This server has no character called {name}.', { name: notice.name });
    case 'evidence-conflict':
      return t('Somebody has changed or removed {name} meanwhile, so it was left as it is.', {
        name: notice.name,
      });
    case 'showname-cut':
      return t('Your showname is too long for this server, so it is sent as {name}.', { name: notice.name });
    case 'log-failed':
      return t('The log cannot be saved: {error}', { error: notice.error });
  }
}

export function endingText({ farewell, error }: Ending): string {
  if (!farewell) return error === '' ? t('The connection closed. The server gave no reason.') : error;
  const reason = farewell.reason.trim() || t('No reason was given.');
  switch (farewell.kind) {
    case 'kicked':
      return t('You were kicked: {reason}', { reason });
    case 'banned':
      return t('You were banned: {reason}', { reason });
    case 'refused':
      return t('The server refused to let you in: {reason}', { reason });
    case 'flooded':
      return reason;
  }
}
