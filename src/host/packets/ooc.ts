import { holdsPassword } from '../../protocol/dialects/secrets.js';
import type { Commands } from '../commands/commands.js';
import type { Court } from '../game/court.js';
import { requireClean } from '../game/filtering.js';
import type { Player } from '../game/player.js';
import { markLines, rename, tidyName } from '../game/pretence.js';
import { requireVoice, requireWithin } from '../game/rights.js';
import { inTurn } from '../game/slow-mode.js';
import { LIMITS } from '../limits.js';

/** Clients announce their OOC name with an empty line. */
export function chat(
  court: Court,
  commands: Commands,
  player: Player,
  name: string,
  text: string,
): Promise<void> | void {
  player.pace('ooc');
  // Every client lists a new name, so it would be a way to speak.
  if (!player.muted) rename(court, player, tidyName(name));
  const line = text.trim();
  if (line === '') return;
  requireWithin(LIMITS.oocText, 'An OOC line', line);
  if (!holdsPassword(line)) requireClean(court, player, line);
  if (line.startsWith('/')) return commands.run(court, player, player.moderator ? line : markLines(line));
  requireVoice(player);
  const speaker = player.oocName || player.label;
  inTurn(player, () =>
    player.area.send({ type: 'CT', name: speaker, text: markLines(text.trimEnd()), fromServer: false }),
  );
  court.minutes.note(player.area, 'ooc', line, { by: player });
}
