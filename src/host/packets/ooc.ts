import type { Commands } from '../commands/commands.js';
import type { Court } from '../game/court.js';
import type { Player } from '../game/player.js';
import { requireVoice, requireWithin } from '../game/rights.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';

/** Clients announce their OOC name with an empty line. */
export function chat(court: Court, commands: Commands, player: Player, name: string, text: string): void {
  player.pace('ooc');
  rename(court, player, name.replace(/\p{Cc}/gu, '').trim());
  const line = text.trim();
  if (line === '') return;
  requireWithin(LIMITS.oocText, 'An OOC line', line);
  if (line.startsWith('/')) {
    commands.run(court, player, line);
    return;
  }
  requireVoice(player);
  player.area.send({ type: 'CT', name: player.oocName || player.label, text, fromServer: false });
}

function rename(court: Court, player: Player, name: string): void {
  if (name === player.oocName) return;
  requireWithin(LIMITS.name, 'An OOC name', name);
  if (name.toLowerCase() === court.settings.name.toLowerCase())
    refuse("That OOC name is the server's own. Choose another.");
  player.oocName = name;
  court.publishPlayer(player, 'name');
}
