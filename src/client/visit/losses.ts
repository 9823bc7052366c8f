import { t } from '../../common/i18n.js';
import { managedAreas } from './commands/cm-seat.js';
import type { Visit } from './visit.js';

/** What leaving now would lose, a sentence for each. Drafts are not among it while they can be saved. */
export function lossesOf(visit: Visit): string[] {
  const { name, court, link, ooc, speech, drafts } = visit;
  return [
    link.online &&
      managedAreas(court.session).length > 0 &&
      t('You would give up your CM seat on {name}.', { name }),
    ooc.queued + speech.queued > 0 &&
      t('Lines of a macro or a command are still waiting to be sent to {name}.', { name }),
    drafts.atRisk && t('What you typed on {name} could not be saved.', { name }),
  ].filter((loss) => loss !== false);
}
