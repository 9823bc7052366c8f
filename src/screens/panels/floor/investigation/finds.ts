import { t } from '../../../../common/i18n.js';
import type { Evidence } from '../../../../protocol/shared-packets.js';
import type { Find } from '../../../../room/case-messages.js';
import { dialog } from '../../../../ui/widgets/dialog.js';
import { ExhibitList, EXHIBITS_SIZE } from '../../../shared/case/exhibit-list.js';
import type { Modal } from '../../../shared/window/dialogs.js';
import type { Context } from './card.js';

/** Who found it, and where. */
export function originOf({ by, place, source }: Find): string {
  const where = [source, place].filter(Boolean).join(', ');
  return [by && t('Found by {name}', { name: by }), where].filter(Boolean).join(' · ');
}

/** What the player's side has found so far. */
export function findsDialog({ visit, art }: Context): Modal {
  const list = new ExhibitList(art, t('Your side has found nothing yet'));
  const exhibit = (find: Find): Evidence => {
    const { image = '', description = '' } =
      visit.court.session.evidence.find(({ name }) => name === find.clue) ?? {};
    return { name: find.clue, image, description: `${description.trim()}\n\n${originOf(find)}` };
  };
  return (ui) =>
    dialog(ui, t('Finds'), EXHIBITS_SIZE, (area) => {
      list.draw(ui, area, t('Finds'), visit.casePlay.investigation?.finds.map(exhibit) ?? []);
    }) || !visit.casePlay.investigation;
}
