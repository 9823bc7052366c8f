import { t } from '../../common/i18n.js';
import { AddressError, parseAddress } from '../../net/server-address.js';
import type { Choices } from './choices.js';
import type { HostedGame } from './hosted-game.js';

/** What friends paste into their client, or else why there is nothing to give them yet. */
export function friendsAddress(
  choices: Choices,
  game: HostedGame,
): { address: string } | { problem: string } {
  if (!game.address) return { problem: '' };
  let { url } = game.address;
  if (choices.get('audience') === 'internet') {
    const typed = choices
      .get('outside')
      .trim()
      .replace(/^tcp:\/\//i, '');
    if (typed === '') return { problem: t('Enter your public address or your tunnel’s first.') };
    try {
      const outside = parseAddress(typed);
      // A router's address comes bare, and it forwards the same port.
      const bare = outside.port === 80 && !/:\/\/|:\s*80$/.test(typed);
      url = bare ? `ws://${outside.host}:${game.address.port}` : outside.url;
    } catch (error) {
      if (error instanceof AddressError) return { problem: error.message };
      throw error;
    }
  }
  // Stock clients connect without the part after the #, and then ask for it.
  return { address: game.invitation === undefined ? url : `${url}/#${game.invitation}` };
}
