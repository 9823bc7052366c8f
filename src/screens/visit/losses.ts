import { t } from '../../ui/i18n.js';
import type { Visit } from './visit.js';

/** Servers list a CM as `[3] Name`, or as `Name (3)`. */
function holdsCmSeat({ court, link }: Visit): boolean {
  const { areas, playerId } = court.session;
  const own = new RegExp(`\\[${playerId}\\]|\\(${playerId}\\)(?:,|$)`);
  return link.online && areas.some(({ manager }) => own.test(manager));
}

/** What leaving now would lose, a sentence for each. Drafts are not among it while they can be saved. */
export function lossesOf(visit: Visit): string[] {
  const { name, ooc, speech, drafts } = visit;
  return [
    holdsCmSeat(visit) && t('You would give up your CM seat on {name}.', { name }),
    ooc.queued + speech.queued > 0 &&
      t('Lines of a macro or a command are still waiting to be sent to {name}.', { name }),
    drafts.atRisk && t('What you typed on {name} could not be saved.', { name }),
  ].filter((loss) => loss !== false);
}
