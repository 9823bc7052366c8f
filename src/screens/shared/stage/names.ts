import { msg, t } from '../../../common/i18n.js';
import type { ShoutKind } from '../../../protocol/ic-message.js';

const SIDE_NAMES = new Map([
  ['def', msg('Defence')],
  ['pro', msg('Prosecution')],
  ['wit', msg('Witness')],
  ['jud', msg('Judge')],
  ['hld', msg('Defence helper')],
  ['hlp', msg('Prosecution helper')],
  ['jur', msg('Jury')],
  ['sea', msg('Séance')],
]);

/** A side that is not one of the standard ones goes by its own name. */
export function sideName(side: string): string {
  const name = SIDE_NAMES.get(side);
  return name === undefined ? side : t(name);
}

/** Marked with `msg`. */
export const SHOUT_LABELS: Readonly<Record<ShoutKind, string>> = {
  holdit: msg('Hold it!'),
  objection: msg('Objection!'),
  takethat: msg('Take that!'),
  custom: msg('Custom'),
};

/** A track's name without its folders or extension. */
export function trackTitle(track: string): string {
  return track.slice(track.lastIndexOf('/') + 1).replace(/\.\w{2,4}$/, '');
}

/** As a log names a track. A URL stays whole, as a link. */
export function trackName(track: string): string {
  return /^https?:/i.test(track) ? track : trackTitle(track);
}
